package org.rql4j.cli;

import java.util.Map;
import java.util.function.Supplier;
import org.rql4j.Engine;
import org.rql4j.tools.AgentTool;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;

/** The tools over the data that the command line names. Each change is saved at once. */
final class LocalTools implements ToolClient {
  private final EngineOptions options;
  private final AgentTools tools;

  LocalTools(Engine engine, EngineOptions options) {
    this.options = options;
    tools = AgentTools.of(engine).around(this::callAndSave);
  }

  AgentTools tools() {
    return tools;
  }

  static boolean isDryRun(Map<String, ?> arguments) {
    return arguments.get("dry_run") instanceof Boolean dryRun && dryRun;
  }

  /** One call at a time, because neither the demo world nor a file's data is thread-safe. */
  private synchronized ToolResult callAndSave(
      AgentTool tool, Map<String, ?> arguments, Supplier<ToolResult> proceed) {
    ToolResult result = proceed.get();
    if (tool.readOnly() || result.isError() || isDryRun(arguments)) {
      return result;
    }
    try {
      options.save();
      return result;
    } catch (CommandFailure e) {
      return new ToolResult(
          "error: the change was made, but not saved: " + e.getMessage() + "\n" + result.text(),
          true);
    }
  }

  @Override
  public boolean offers(String name) {
    return tools.list().stream().anyMatch(tool -> tool.name().equals(name));
  }

  @Override
  public ToolResult call(String tool, Map<String, Object> arguments) {
    return tools.call(tool, arguments, null);
  }

  @Override
  public String guide() {
    return tools.guide();
  }

  @Override
  public void close() {}
}
