package org.rql4j.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.UserMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.change.ChangePolicy;

class RqlToolProviderTest {
  private final List<Order> orders = List.of(new Order());

  public static final class Order {
    public final int id = 7;
    public int total = 120;
  }

  interface Assistant {
    String ask(String question);
  }

  interface Chat {
    String ask(@MemoryId String user, @UserMessage String question);
  }

  /** Makes one tool call, and repeats its result. */
  private record ScriptedModel(String tool, String arguments, List<ChatRequest> seen)
      implements ChatModel {
    ScriptedModel(String tool, String arguments) {
      this(tool, arguments, new ArrayList<>());
    }

    @Override
    public ChatResponse doChat(ChatRequest request) {
      seen.add(request);
      AiMessage reply =
          request.messages().get(request.messages().size() - 1)
                  instanceof ToolExecutionResultMessage result
              ? AiMessage.from(
                  (Boolean.TRUE.equals(result.isError()) ? "failed: " : "") + result.text())
              : AiMessage.from(
                  ToolExecutionRequest.builder().id("1").name(tool).arguments(arguments).build());
      return ChatResponse.builder().aiMessage(reply).build();
    }
  }

  @Test
  void aModelGetsTheGuideTheToolsAndAnUnquotedTable() {
    var model = new ScriptedModel("rql-query", "{\"query\": \"orders | select id total\"}");
    assertThat(assistantOn(model).ask("Which orders?")).isEqualTo("1 result\nid|total\n7|120");

    ChatRequest first = model.seen().get(0);
    assertThat(((SystemMessage) first.messages().get(0)).text()).startsWith("# RQL");
    assertThat(first.toolSpecifications())
        .extracting(ToolSpecification::name)
        .containsExactly("rql-query", "rql-schema");
    assertThat(first.toolSpecifications().get(0).parameters().required()).containsExactly("query");
  }

  @Test
  void aFailureGoesBackToTheModelAsAnError() {
    var model = new ScriptedModel("rql-query", "{\"query\": \"order\"}");
    assertThat(assistantOn(model).ask("Which?"))
        .startsWith("failed: error unknown-source")
        .contains("did you mean orders?");
  }

  @Test
  void hooksLearnTheMemoryId() {
    var callers = new ArrayList<Object>();
    Engine engine =
        Engine.builder()
            .source("orders", () -> orders)
            .mutations(true)
            .changes(ChangePolicy.defaults().withCommitted(batch -> callers.add(batch.caller())))
            .build();
    AiServices.builder(Chat.class)
        .chatModel(new ScriptedModel("rql-mutate", "{\"query\": \"orders | set total = 1\"}"))
        .chatMemoryProvider(id -> MessageWindowChatMemory.withMaxMessages(10))
        .toolProvider(RqlToolProvider.of(engine))
        .build()
        .ask("ada", "Fix it.");
    assertThat(orders.get(0).total).isEqualTo(1);
    assertThat(callers).containsExactly("ada");
  }

  private Assistant assistantOn(ChatModel model) {
    Engine engine = Engine.builder().source("orders", () -> orders).build();
    Assistant assistant =
        AiServices.builder(Assistant.class)
            .chatModel(model)
            .systemMessageProvider(memoryId -> engine.guide())
            .toolProvider(RqlToolProvider.of(engine))
            .build();
    return assistant;
  }

  /** The page's Java is this file's, apart from white space. */
  @Test
  void thePageShowsThisCode() throws IOException {
    String code =
        Files.readString(Path.of("src/test/java/org/rql4j/langchain4j/RqlToolProviderTest.java"))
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
    return Files.readString(Path.of(System.getProperty("rql.root"), "docs/langchain4j.md"));
  }
}
