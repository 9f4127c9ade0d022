package org.rql4j.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class McpStdioServerTest {
  private static final List<String> HOST =
      List.of(
          Path.of(System.getProperty("java.home"), "bin", "java").toString(),
          "-XX:TieredStopAtLevel=1",
          "-cp",
          System.getProperty("java.class.path"),
          Shop.class.getName());

  @Test
  void aClientReadsAndChangesTheProgramThatItStarted() {
    var process = ServerParameters.builder(HOST.get(0)).args(HOST.subList(1, HOST.size())).build();
    try (McpSyncClient client =
        McpClient.sync(new StdioClientTransport(process, McpJsonDefaults.getMapper()))
            .clientInfo(McpSchema.Implementation.builder("tester", "1").build())
            .initializationTimeout(Duration.ofMinutes(1))
            .requestTimeout(Duration.ofMinutes(1))
            .build()) {
      Shop.listQueryPreviewWriteAndUndo(client);
      assertThat(Shop.call(client, "rql-query", Map.of("query", "callers | first"), false))
          .endsWith("tester (stdio)");
    }
  }

  @Test
  void onlyProtocolReachesStandardOutputAndEveryLineIsAnswered() throws Exception {
    Process host = new ProcessBuilder(HOST).start();
    try (OutputStream in = host.getOutputStream()) {
      in.write(
          """
          not json
          {"jsonrpc":"2.0","id":1,"method":"tools/call","params":7}
          {"jsonrpc":"2.0","id":2,"method":"tools/call"}
          {"jsonrpc":"2.0","method":"notifications/initialized"}
          {"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"rql-query","arguments":{"query":"orders | sum total"}}}
          """
              .getBytes(UTF_8));
    }
    List<String> lines = new String(host.getInputStream().readAllBytes(), UTF_8).lines().toList();
    assertThat(lines).hasSize(4).allMatch(line -> line.startsWith("{\"jsonrpc\":\"2.0\""));
    assertThat(lines.subList(0, 3)).allMatch(line -> line.contains("\"error\""));
    assertThat(lines.get(3)).contains("\"text\":\"120\"");
    assertThat(new String(host.getErrorStream().readAllBytes(), UTF_8))
        .contains("computing a total");
    assertThat(host.waitFor()).isZero();
  }
}
