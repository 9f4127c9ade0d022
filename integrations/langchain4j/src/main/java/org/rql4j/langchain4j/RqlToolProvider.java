package org.rql4j.langchain4j;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.model.chat.request.json.JsonBooleanSchema;
import dev.langchain4j.model.chat.request.json.JsonNumberSchema;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonSchemaElement;
import dev.langchain4j.model.chat.request.json.JsonStringSchema;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.tools.AgentTool;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;

/**
 * Gives an AI service the agent tools. The host's hooks get the chat's memory id as the caller.
 * Immutable and thread-safe.
 *
 * <pre>{@code
 * AiServices.builder(Assistant.class).chatModel(model).toolProvider(RqlToolProvider.of(engine));
 * }</pre>
 */
public final class RqlToolProvider implements ToolProvider {
  private final ToolProviderResult provided;

  private RqlToolProvider(AgentTools tools) {
    ToolProviderResult.Builder all = ToolProviderResult.builder();
    tools.list().forEach(tool -> all.add(specification(tool), new Executor(tool)));
    provided = all.build();
  }

  /** Provides the engine's tools. */
  public static RqlToolProvider of(Engine engine) {
    return of(AgentTools.of(engine));
  }

  /** Provides these tools. */
  public static RqlToolProvider of(AgentTools tools) {
    return new RqlToolProvider(tools);
  }

  @Override
  public ToolProviderResult provideTools(ToolProviderRequest request) {
    return provided;
  }

  private static ToolSpecification specification(AgentTool tool) {
    Map<String, Object> schema = tool.inputSchema();
    JsonObjectSchema.Builder parameters = JsonObjectSchema.builder();
    ((Map<?, ?>) requireNonNull(schema.get("properties")))
        .forEach(
            (name, property) ->
                parameters.addProperty((String) name, schemaOf((Map<?, ?>) property)));
    parameters.required(
        ((List<?>) requireNonNull(schema.get("required"))).stream().map(String::valueOf).toList());
    return ToolSpecification.builder()
        .name(tool.name())
        .description(tool.description())
        .parameters(parameters.build())
        .build();
  }

  private static JsonSchemaElement schemaOf(Map<?, ?> property) {
    var description = (String) property.get("description");
    return switch (String.valueOf(property.get("type"))) {
      case "boolean" -> JsonBooleanSchema.builder().description(description).build();
      case "number" -> JsonNumberSchema.builder().description(description).build();
      default -> JsonStringSchema.builder().description(description).build();
    };
  }

  private record Executor(AgentTool tool) implements ToolExecutor {
    @Override
    public String execute(ToolExecutionRequest request, @Nullable Object memoryId) {
      return call(request, memoryId).text();
    }

    @Override
    public ToolExecutionResult executeWithContext(
        ToolExecutionRequest request, @Nullable InvocationContext context) {
      ToolResult result = call(request, context == null ? null : context.chatMemoryId());
      return ToolExecutionResult.builder()
          .resultText(result.text())
          .isError(result.isError())
          .build();
    }

    private ToolResult call(ToolExecutionRequest request, @Nullable Object memoryId) {
      return tool.call(requireNonNullElse(request.arguments(), ""), memoryId);
    }
  }
}
