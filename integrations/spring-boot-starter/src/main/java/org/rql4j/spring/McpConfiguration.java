package org.rql4j.spring;

import org.rql4j.mcp.McpHttpServer;
import org.rql4j.tools.AgentTools;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;

/** Serves the tools on a port of their own, which the application's ingress does not reach. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty("rql.mcp.enabled")
final class McpConfiguration {
  private static final String SERVER = "org.rql4j.mcp.McpHttpServer";

  private McpConfiguration() {}

  @Bean
  @Lazy(false)
  @ConditionalOnMissingClass(SERVER)
  Object rqlMcpIsMissing() {
    throw new IllegalStateException("rql.mcp.enabled needs the dependency org.rql4j:rql-mcp");
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(name = SERVER)
  static final class Server {
    @Bean
    @Lazy(false)
    McpHttpServer rqlMcpServer(AgentTools tools, RqlProperties properties) {
      RqlProperties.Mcp mcp = properties.mcp();
      if (mcp.token() == null) {
        throw new IllegalStateException("rql.mcp.enabled needs rql.mcp.token");
      }
      McpHttpServer.Builder builder =
          McpHttpServer.builder(tools).token(mcp.token()).address(mcp.address()).port(mcp.port());
      mcp.allowedHosts().forEach(builder::allowHost);
      McpHttpServer server = builder.start();
      LoggerFactory.getLogger(McpConfiguration.class).info("RQL serves MCP at {}", server.url());
      return server;
    }
  }
}
