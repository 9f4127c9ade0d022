package org.rql4j.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.client.McpSyncClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;

class McpPageTest {
  @Test
  void theClientConfigurationReachesTheServer() throws IOException {
    var shop = new Shop();
    int port = 0;
    String token = "a-token-for-this-test";
    Engine engine = Engine.builder().source("orders", shop::orders).mutations(true).build();
    McpHttpServer server = McpHttpServer.builder(engine).port(port).token(token).start();

    JsonNode config = new ObjectMapper().readTree(page().split("```json")[1]).at("/mcpServers/rql");
    String url = config.get("url").asText().replace("7777", String.valueOf(server.url().getPort()));
    String authorization =
        config.at("/headers/Authorization").asText().replace("${RQL_TOKEN}", token);
    assertThat(url).isEqualTo(server.url().toString());
    try (server;
        McpSyncClient client = McpHttpServerTest.clientOf(url, authorization)) {
      Shop.listQueryPreviewWriteAndUndo(client);
    }
  }

  /** The page's Java is that of the tests, apart from white space. */
  @Test
  void thePageShowsThisCode() throws IOException {
    Path tests = Path.of("src/test/java/org/rql4j/mcp");
    String code =
        (Files.readString(tests.resolve("McpPageTest.java"))
                + Files.readString(tests.resolve("UsersTest.java"))
                + Files.readString(tests.resolve("Shop.java")))
            .replaceAll("\\s", "");
    assertThat(
            Pattern.compile("(?s)```java(.*?)```")
                .matcher(page())
                .results()
                .map(block -> block.group(1).replaceAll("import .*", "")))
        .isNotEmpty()
        .allSatisfy(block -> assertThat(code).contains(block.replaceAll("\\s", "")));
  }

  private static String page() throws IOException {
    return Files.readString(Path.of(System.getProperty("rql.root"), "docs/mcp.md"));
  }
}
