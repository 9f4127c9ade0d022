package org.rql4j.spring;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rql4j.mcp.McpHttpServer;
import org.rql4j.tools.AgentTools;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.ClassUtils;

/** Serves the tools on a port of their own, which the application's ingress does not reach. */
@Configuration(proxyBeanMethods = false)
@Conditional(McpConfiguration.Wanted.class)
final class McpConfiguration {
  private McpConfiguration() {}

  @Bean
  @Lazy(false)
  McpHttpServer rqlMcpServer(AgentTools tools, RqlProperties properties) {
    RqlProperties.Mcp mcp = properties.mcp();
    if (!mcp.hasToken()) {
      throw new IllegalStateException("rql.mcp.enabled needs rql.mcp.token or rql.mcp.users");
    }
    boolean secured = ClassUtils.isPresent(SignIn.REQUIRED_CLASS, getClass().getClassLoader());
    McpHttpServer.Builder builder =
        McpHttpServer.builder(secured ? tools.around(new SignIn(mcp.users())) : tools)
            .address(mcp.address())
            .port(mcp.port());
    if (mcp.hasSharedToken()) {
      withToken("rql.mcp.token", mcp.token(), builder::token);
    }
    mcp.users()
        .forEach(
            (name, user) ->
                withToken(
                    "rql.mcp.users." + name + ".token",
                    user.token(),
                    user.readOnly()
                        ? token -> builder.readOnlyUser(name, token)
                        : token -> builder.user(name, token)));
    mcp.allowedHosts().forEach(builder::allowHost);
    McpHttpServer server = builder.start();
    LoggerFactory.getLogger(McpConfiguration.class).info("RQL serves MCP at {}", server.url());
    return server;
  }

  private static void withToken(String property, @Nullable String token, Consumer<String> use) {
    // A placeholder that nothing fills stays as it is written, for anybody to read.
    if (token == null || token.contains("${")) {
      throw new IllegalArgumentException(property + " has no value");
    }
    try {
      use.accept(token);
    } catch (IllegalArgumentException weak) {
      throw new IllegalArgumentException(property + ": " + weak.getMessage());
    }
  }

  /** Unless {@code rql.mcp.enabled} says otherwise, a token is what asks for the server. */
  static final class Wanted implements Condition {
    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
      RqlProperties.Mcp mcp =
          Binder.get(context.getEnvironment()).bindOrCreate("rql.mcp", RqlProperties.Mcp.class);
      return requireNonNullElse(mcp.enabled(), mcp.hasToken());
    }
  }
}
