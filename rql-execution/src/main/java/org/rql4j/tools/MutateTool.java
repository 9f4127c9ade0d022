package org.rql4j.tools;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.options.QueryOptions;
import org.rql4j.tools.ToolParameter.JsonType;

/** Defines {@code rql-mutate}. */
final class MutateTool {
  private static final ToolParameter DRY_RUN =
      new ToolParameter("dry_run", JsonType.BOOLEAN, "check and preview only", false);

  private static final String DESCRIPTION =
      """
      Change live objects: an rql-query pipeline that ends in `set a = 1, b.c = b.c * 2` or \
      `call method(args)`, applied to each item. One object: `ref("Type#7") | set …`. \
      Returns old and new values. If one write fails, all are restored. \
      The query `undo` reverts the last change; `redo` repeats it.""";

  private MutateTool() {}

  static AgentTool over(Engine engine) {
    return new AgentTool(
        AgentTools.MUTATE,
        DESCRIPTION,
        List.of(QueryTool.QUERY, DRY_RUN),
        false,
        (arguments, caller) -> run(engine, arguments, caller));
  }

  private static ToolResult run(Engine engine, Map<String, ?> arguments, @Nullable Object caller) {
    boolean dryRun = arguments.get(DRY_RUN.name()) instanceof Boolean asked && asked;
    QueryOptions options =
        QueryOptions.defaults().withMutation(true).withDryRun(dryRun).withCaller(caller);
    return ToolResult.of(engine.execute(QueryTool.textOf(arguments), options));
  }
}
