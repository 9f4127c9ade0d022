package org.rql4j.mcp;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServerFeatures;
import io.modelcontextprotocol.server.McpStatelessServerFeatures;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.tools.AgentTool;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;

/**
 * The tools as specifications of the MCP SDK, for a host that has an MCP server of its own. This
 * class needs {@code mcp-core}, 2.1 or later, which the host brings.
 */
@SuppressWarnings("exports") // Whoever calls it reads the SDK's module already.
public final class McpTools {
  private McpTools() {}

  /**
   * For a server with sessions.
   *
   * @param callerOf names the caller of each request to the host's hooks
   */
  public static List<McpServerFeatures.SyncToolSpecification> specifications(
      AgentTools tools, Function<McpSyncServerExchange, @Nullable Object> callerOf) {
    return tools.list().stream()
        .map(
            tool ->
                McpServerFeatures.SyncToolSpecification.builder()
                    .tool(definition(tool))
                    .callHandler(
                        (exchange, request) -> call(tool, request, callerOf.apply(exchange)))
                    .build())
        .toList();
  }

  /**
   * For a stateless server.
   *
   * @param callerOf names the caller of each request to the host's hooks
   */
  public static List<McpStatelessServerFeatures.SyncToolSpecification> statelessSpecifications(
      AgentTools tools, Function<McpTransportContext, @Nullable Object> callerOf) {
    return tools.list().stream()
        .map(
            tool ->
                new McpStatelessServerFeatures.SyncToolSpecification(
                    definition(tool),
                    (context, request) -> call(tool, request, callerOf.apply(context))))
        .toList();
  }

  private static McpSchema.Tool definition(AgentTool tool) {
    return McpSchema.Tool.builder(tool.name(), tool.inputSchema())
        .description(tool.description())
        .annotations(
            McpSchema.ToolAnnotations.builder()
                .readOnlyHint(tool.readOnly())
                .destructiveHint(!tool.readOnly())
                .idempotentHint(tool.readOnly())
                .openWorldHint(false)
                .build())
        .build();
  }

  private static McpSchema.CallToolResult call(
      AgentTool tool, McpSchema.CallToolRequest request, @Nullable Object caller) {
    Map<String, Object> arguments = request.arguments();
    ToolResult result = tool.call(arguments == null ? Map.of() : arguments, caller);
    return McpSchema.CallToolResult.builder()
        .addTextContent(result.text())
        .isError(result.isError())
        .build();
  }
}
