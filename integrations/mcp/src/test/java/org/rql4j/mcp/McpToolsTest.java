package org.rql4j.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rql4j.tools.AgentTools;

class McpToolsTest {
  /** A host with a server of its own. */
  public static void main(String[] args) {
    var transport = new StdioServerTransportProvider(McpJsonDefaults.getMapper());
    System.setOut(System.err);
    AgentTools tools = AgentTools.of(new Shop().engine());
    McpServer.sync(transport)
        .instructions(tools.guide())
        .tools(McpTools.specifications(tools, exchange -> exchange.getClientInfo().name()))
        .validateToolInputs(false)
        .build();
  }

  @Test
  void theSdksServerOffersTheTools() {
    var process =
        ServerParameters.builder(Path.of(System.getProperty("java.home"), "bin", "java").toString())
            .args(
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName())
            .build();
    try (McpSyncClient client =
        McpClient.sync(new StdioClientTransport(process, McpJsonDefaults.getMapper()))
            .initializationTimeout(Duration.ofMinutes(1))
            .requestTimeout(Duration.ofMinutes(1))
            .build()) {
      Shop.listQueryPreviewWriteAndUndo(client);
    }
  }

  @Test
  void aStatelessToolNamesItsCaller() {
    var shop = new Shop();
    var write =
        McpSchema.CallToolRequest.builder(AgentTools.MUTATE)
            .arguments(Map.of("query", "orders | set note = 'x'"))
            .build();
    McpSchema.CallToolResult result =
        McpTools.statelessSpecifications(
                AgentTools.of(shop.engine()), context -> context.get("user"))
            .get(1)
            .callHandler()
            .apply(McpTransportContext.create(Map.of("user", "ada")), write);
    assertThat(result.isError()).isFalse();
    assertThat(shop.callers).containsExactly("ada");
  }
}
