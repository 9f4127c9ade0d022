package org.rql4j.fuzz;

import java.util.List;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.json.PlanJson;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/** Any query ends without an exception, an internal error or a secret in its result. */
public final class ExecutorFuzzer {
  private static final List<Specimen> SPECIMENS = Specimen.graph();
  private static final Engine ENGINE =
      Engine.builder()
          .source("xs", () -> SPECIMENS)
          .source("one", () -> SPECIMENS.get(0))
          .budgets(Budgets.defaults().with(Budget.MAX_VISITED, 1000).with(Budget.TIMEOUT_MS, 20))
          .build();

  private ExecutorFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String query = new QueryWriter(input).query();
    check(query, ENGINE.execute(query));
  }

  static void check(QueryPlan plan) {
    check(PlanJson.encode(plan), ENGINE.execute(plan));
  }

  static void check(String query, QueryResult result) {
    for (Diagnostic diagnostic : result.diagnostics()) {
      if (diagnostic.code() == Code.INTERNAL_ERROR) {
        throw new AssertionError(query + " gave " + diagnostic.message());
      }
    }
    for (OutputFormat format : OutputFormat.values()) {
      // The fuzzer can learn the secret from a comparison and write it into its own query.
      if (AgentFormat.render(result, format).contains(Specimen.SECRET)
          && !query.contains(Specimen.SECRET)) {
        throw new AssertionError(query + " shows the secret");
      }
    }
  }
}
