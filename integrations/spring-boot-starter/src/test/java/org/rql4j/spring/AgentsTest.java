package org.rql4j.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.library.Settings;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.json.PlainJson;
import org.rql4j.mcp.McpHttpServer;
import org.springframework.ai.chat.model.ToolContext;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.ToolCallbackProvider;

class AgentsTest {
  private static HttpResponse<String> post(String token) throws Exception {
    return post(token, "rql-query", "beans | where $ is Tariff | select zone");
  }

  private static HttpResponse<String> post(String token, String tool, String query)
      throws Exception {
    return send(token, "tools/call", Map.of("name", tool, "arguments", Map.of("query", query)));
  }

  private static HttpResponse<String> send(String token, String method, Object params)
      throws Exception {
    String call =
        PlainJson.write(Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", params));
    HttpRequest request =
        HttpRequest.newBuilder(Library.bean(McpHttpServer.class).url())
            .header("Accept", "application/json, text/event-stream")
            .header("Content-Type", "application/json")
            .header("Authorization", "Bearer " + token)
            .POST(HttpRequest.BodyPublishers.ofString(call))
            .build();
    return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
  }

  @Test
  void mcpAnswersOnLoopbackToTheTokenAlone() throws Exception {
    assertThat(Library.bean(McpHttpServer.class).url()).hasHost("127.0.0.1");
    assertThat(post("a-token-for-the-tests").body()).contains("north");
    assertThat(post("another-token-altogether").statusCode()).isEqualTo(401);
  }

  @Test
  void aPersonCallsUnderTheirNameAndAuthorities() throws Exception {
    String close = "spring.bean('branches') | call closeEarly()";
    assertThat(post("a-token-for-ada-alone", "rql-mutate", close).body()).contains("closed by ada");
    assertThat(Library.ask("console | where message contains 'closeEarly' | select message"))
        .contains("APPLY caller=\\\"ada\\\"");
    assertThat(post("a-token-for-bob-alone", "rql-mutate", close).body())
        .contains("permission-denied");
    assertThat(post("a-token-for-the-tests", "rql-mutate", close).body())
        .contains("Authentication");
  }

  @Test
  void aClientThatKeepsTwoKilobytesOfTheGuideLearnsEverySource() throws Exception {
    String answer = send("a-token-for-the-tests", "initialize", Map.of()).body();
    var guide =
        (String)
            ((Map<?, ?>) ((Map<?, ?>) PlainJson.read(answer)).get("result")).get("instructions");
    assertThat(new String(guide.getBytes(UTF_8), 0, 2048, UTF_8))
        .contains(Library.bean(Engine.class).sourceNames());
    assertThat(guide.indexOf("`books`")).isLessThan(guide.indexOf("`beans`"));
    assertThat(send("a-token-for-bob-alone", "tools/list", Map.of()).body())
        .contains("Sources: books, beans");
  }

  @Test
  void springAiGetsTheToolsAndCanNameTheCaller() {
    RqlToolCallbacks rql = Library.bean(RqlToolCallbacks.class);
    List<ToolCallback> tools = rql.list();
    ToolContext context = new ToolContext(Map.of(RqlToolCallbacks.CALLER, "support-bot"));
    assertThat(tools)
        .extracting(tool -> tool.getToolDefinition().name())
        .containsExactly("rql-query", "rql-mutate", "rql-schema");

    tools.get(1).call("{\"query\": \"beans | where $ is Settings | set maxLoans = 6\"}", context);
    assertThat(Library.bean(Settings.class).getMaxLoans()).isEqualTo(6);
    tools.get(1).call("{\"query\": \"undo\"}", context);
    assertThat(
            tools
                .get(0)
                .call("{\"query\": \"console | where message contains 'APPLY' | select message\"}"))
        .contains("support-bot");
  }

  @Test
  void springAisOwnMcpServerFindsNothingToPublish() {
    assertThat(Library.CONTEXT.getBeanNamesForType(ToolCallback.class)).isEmpty();
    assertThat(Library.CONTEXT.getBeansOfType(ToolCallbackProvider.class).values())
        .allSatisfy(provider -> assertThat(provider.getToolCallbacks()).isEmpty());
  }
}
