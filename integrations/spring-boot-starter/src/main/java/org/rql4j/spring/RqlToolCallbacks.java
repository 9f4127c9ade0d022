package org.rql4j.spring;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.tools.AgentTool;
import org.rql4j.tools.AgentTools;
import org.springframework.ai.chat.model.ToolContext;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.definition.ToolDefinition;

/**
 * The agent tools for Spring AI: pass {@link #list()} to a chat client.
 *
 * <p>This is deliberately not a {@code ToolCallbackProvider}. Spring AI's MCP server publishes
 * every such bean, on an endpoint that by default asks for no credentials.
 */
public final class RqlToolCallbacks {
  /** The key under which a tool context can name the caller, for the audit log and the hooks. */
  public static final String CALLER = "rql.caller";

  private final List<ToolCallback> callbacks;

  RqlToolCallbacks(AgentTools tools) {
    callbacks = tools.list().stream().<ToolCallback>map(Callback::new).toList();
  }

  /** One callback for each tool. A failed query is an answer too: the model reads why. */
  public List<ToolCallback> list() {
    return callbacks;
  }

  private record Callback(AgentTool tool) implements ToolCallback {
    @Override
    public ToolDefinition getToolDefinition() {
      return ToolDefinition.builder()
          .name(tool.name())
          .description(tool.description())
          .inputSchema(tool.inputSchemaJson())
          .build();
    }

    @Override
    public String call(String input) {
      return call(input, null);
    }

    @Override
    public String call(String input, @Nullable ToolContext context) {
      return tool.call(input, context == null ? null : context.getContext().get(CALLER)).text();
    }
  }
}
