package org.rql4j.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.result.Code;

/**
 * The tools over one engine: {@code rql-query}, {@code rql-schema} and, if the host allows changes,
 * {@code rql-mutate}. Every binding offers this list. Immutable and thread-safe.
 *
 * <pre>{@code
 * AgentTools tools = AgentTools.of(engine);
 * ToolResult answer = tools.call("rql-query", Map.of("query", "orders | count"), null);
 * }</pre>
 */
public final class AgentTools {
  /** The name of the tool that reads. */
  public static final String QUERY = "rql-query";

  /** The name of the tool that runs {@code set} and {@code call}, and undoes them. */
  public static final String MUTATE = "rql-mutate";

  /** The name of the tool that lists sources and types. */
  public static final String SCHEMA = "rql-schema";

  private final Engine engine;
  private final List<AgentTool> tools;

  private AgentTools(Engine engine, List<AgentTool> tools) {
    this.engine = engine;
    this.tools = List.copyOf(tools);
  }

  /** The tools over this engine. It reads no source. */
  public static AgentTools of(Engine engine) {
    boolean changes = engine.mutationsEnabled();
    Engine forTools = engine.withHints(engine.hints().forTools(SCHEMA, changes ? MUTATE : null));
    var tools = new ArrayList<AgentTool>();
    tools.add(QueryTool.over(forTools));
    if (changes) {
      tools.add(MutateTool.over(forTools));
    }
    tools.add(SchemaTool.over(forTools));
    return new AgentTools(forTools, tools);
  }

  /** The tools, in the order in which to offer them. */
  public List<AgentTool> list() {
    return tools;
  }

  /** As {@link AgentTool#call(Map, Object)}; an unknown name gives an error result. */
  public ToolResult call(
      String tool, Map<String, ? extends @Nullable Object> arguments, @Nullable Object caller) {
    AgentTool found = find(tool);
    return found == null ? unknown(tool) : found.call(arguments, caller);
  }

  /** As {@link AgentTool#call(String, Object)}; an unknown name gives an error result. */
  public ToolResult call(String tool, String json, @Nullable Object caller) {
    AgentTool found = find(tool);
    return found == null ? unknown(tool) : found.call(json, caller);
  }

  /** The engine's {@linkplain Engine#guide() guide}, for a system prompt. */
  public String guide() {
    return engine.guide();
  }

  /** The guide as the text of an agent skill file, {@code SKILL.md}. */
  public String skill() {
    return """
        ---
        name: rql
        description: %s the live objects of the running Java program with RQL. Use it when a task \
        needs the program's current state.
        ---

        %s
        """
        .formatted(engine.mutationsEnabled() ? "Query and change" : "Query", guide());
  }

  private @Nullable AgentTool find(String name) {
    for (AgentTool tool : tools) {
      if (tool.name().equals(name)) {
        return tool;
      }
    }
    return null;
  }

  private ToolResult unknown(String name) {
    String known = "tools: " + String.join(", ", tools.stream().map(AgentTool::name).toList());
    return name.equals(MUTATE)
        ? ToolResult.failure(Code.PERMISSION_DENIED, "this host does not allow changes", known)
        : ToolResult.failure(Code.INVALID_VALUE, "there is no tool '" + name + "'", known);
  }
}
