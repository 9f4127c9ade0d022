package org.rql4j.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.rql4j.json.PlanJson;
import org.rql4j.json.RequestJson;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.RqlException;

/** Any JSON is refused, or gives a plan that can be written, read back and run. */
public final class PlanFuzzer {
  private PlanFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String json = new String(input, UTF_8);
    QueryPlan plan;
    try {
      if (json.contains("\"budgets\"") || json.contains("\"options\"")) {
        RequestJson.decode(json);
        return;
      }
      plan = PlanJson.decode(json);
    } catch (RqlException refusal) {
      return;
    }
    checkJsonRoundTrip(plan);
    ExecutorFuzzer.check(plan);
  }

  static void checkJsonRoundTrip(QueryPlan plan) {
    String json = PlanJson.encode(plan);
    if (!PlanJson.encode(PlanJson.decode(json)).equals(json)) {
      throw new AssertionError("changes when read back: " + json);
    }
  }
}
