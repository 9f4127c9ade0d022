package org.rql4j.fuzz;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.Engine;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** A {@code set} that fails or is a dry run changes nothing, and undo takes back any other. */
public final class ChangeFuzzer {
  private static final QueryOptions MUTATION = QueryOptions.defaults().withMutation(true);
  private static final List<Editable> OBJECTS = new ArrayList<>();
  private static final Engine ENGINE =
      Engine.builder()
          .source("xs", () -> OBJECTS)
          .mutations(true)
          .budgets(Budgets.defaults().with(Budget.MAX_VISITED, 1000).with(Budget.TIMEOUT_MS, 5000))
          .build();

  private ChangeFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String query = new QueryWriter(input).change();
    OBJECTS.clear();
    OBJECTS.addAll(Editable.graph());
    String before = OBJECTS.toString();
    ExecutorFuzzer.check(query, ENGINE.execute(query, MUTATION.withDryRun(true)));
    requireState(before, query + " as a dry run");
    QueryResult result = ENGINE.execute(query, MUTATION);
    ExecutorFuzzer.check(query, result);
    if (result.ok() && result.total() > 0) {
      QueryResult undone = ENGINE.history().undo();
      requireState(before, query + " and undo, which said " + undone.diagnostics() + ",");
    } else {
      requireState(before, query + ", which said " + result.diagnostics() + ",");
    }
  }

  private static void requireState(String expected, String action) {
    String actual = OBJECTS.toString();
    if (!actual.equals(expected)) {
      throw new AssertionError(action + " left\n" + actual + "\ninstead of\n" + expected);
    }
  }
}
