package org.rql4j.tools;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.change.History;
import org.rql4j.change.Review;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;
import org.rql4j.text.PlanText;
import org.rql4j.tools.ToolParameter.JsonType;

/**
 * Defines {@code rql-mutate}. Besides queries it takes {@code undo}, {@code redo}, {@code forget}
 * and {@code apply token}; none of them could be a request that ends in {@code set} or {@code
 * call}.
 */
final class MutateTool {
  private static final ToolParameter DRY_RUN =
      new ToolParameter("dry_run", JsonType.BOOLEAN, "check and preview only", false);
  private static final Pattern COMMAND =
      Pattern.compile("(undo)|(redo)|(forget)|apply\\s+([\\w-]+)");

  private static final String DESCRIPTION =
      """
      Change live objects: an rql-query pipeline that ends in `set a = 1, b.c = b.c * 2` or \
      `call method(args)`, applied to each item. One object: `ref("Type#7") | set …`. \
      Returns old and new values. If one write fails, all are restored. \
      The query `undo` reverts the last change; `redo` repeats it.""";

  private final Engine engine;

  private MutateTool(Engine engine) {
    this.engine = engine;
  }

  static AgentTool over(Engine engine) {
    return new AgentTool(
        AgentTools.MUTATE,
        DESCRIPTION,
        List.of(QueryTool.QUERY, DRY_RUN),
        false,
        new MutateTool(engine)::run);
  }

  private ToolResult run(Map<String, ?> arguments, @Nullable Object caller) {
    String query = QueryTool.textOf(arguments);
    boolean dryRun = arguments.get(DRY_RUN.name()) instanceof Boolean asked && asked;
    Matcher command = COMMAND.matcher(query.strip());
    if (!command.matches()) {
      QueryOptions options = QueryOptions.defaults().withMutation(true).withCaller(caller);
      return dryRun ? preview(query, options) : ToolResult.of(engine.execute(query, options));
    } else if (dryRun) {
      return ToolResult.failure(
          Code.INVALID_VALUE,
          "undo, redo, forget and apply have no dry run; nothing changed",
          "leave out dry_run");
    } else if (command.group(1) != null) {
      return ToolResult.of(engine.history().undo(caller));
    } else if (command.group(2) != null) {
      return ToolResult.of(engine.history().redo(caller));
    } else if (command.group(3) != null) {
      return forget();
    }
    return ToolResult.of(engine.apply(command.group(4), caller));
  }

  private ToolResult forget() {
    List<History.Step> steps = engine.history().undoSteps();
    if (steps.isEmpty()) {
      return ToolResult.failure(Code.INVALID_VALUE, "there is nothing to forget", null);
    }
    engine.history().forgetNewest();
    String next =
        steps.size() == 1
            ? "there is nothing left to undo"
            : "undo now reverts " + PlanText.quote(steps.get(1).query());
    return new ToolResult(
        "the changes of " + PlanText.quote(steps.get(0).query()) + " stay; " + next, false);
  }

  private ToolResult preview(String query, QueryOptions options) {
    Review review = engine.review(query, options);
    ToolResult receipt = ToolResult.of(review.result());
    return review.token() == null || !hasRows(review.result())
        ? receipt
        : new ToolResult(
            receipt.text() + "\nto make exactly these changes: apply " + review.token(), false);
  }

  private static boolean hasRows(@Nullable QueryResult result) {
    return result != null
        && (result.total() > 0 || result.statements().stream().anyMatch(s -> hasRows(s.result())));
  }
}
