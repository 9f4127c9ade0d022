import dev.langchain4j.agent.tool.*;
import dev.langchain4j.data.message.*;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.service.AiServices;
import java.util.List;
import org.rql4j.Engine;
import org.rql4j.langchain4j.RqlToolProvider;

public class Main {
  interface Assistant {
    String ask(String question);
  }

  /** Runs the question as a query, and repeats the tool's answer. */
  static class Model implements ChatModel {
    @Override
    public ChatResponse doChat(ChatRequest request) {
      ChatMessage last = request.messages().get(request.messages().size() - 1);
      if (last instanceof ToolExecutionResultMessage result) {
        return ChatResponse.builder().aiMessage(AiMessage.from(result.text())).build();
      }
      String arguments = "{\"query\": \"" + ((UserMessage) last).singleText() + "\"}";
      var call = ToolExecutionRequest.builder().id("1").name("rql-query").arguments(arguments);
      return ChatResponse.builder().aiMessage(AiMessage.from(call.build())).build();
    }
  }

  public static void main(String[] args) {
    var orders = List.of(40, 15, 70);
    var model = new Model();
    // From the manual:
    Engine engine = Engine.builder().source("orders", () -> orders).build();
    Assistant assistant =
        AiServices.builder(Assistant.class)
            .chatModel(model)
            .systemMessageProvider(memoryId -> engine.guide())
            .toolProvider(RqlToolProvider.of(engine))
            .build();

    System.out.println(assistant.ask("orders | count"));
  }
}
