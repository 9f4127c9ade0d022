package org.rql4j.json;

import org.rql4j.internal.plan.Plan;
import org.rql4j.plan.QueryPlan;

/** The JSON form of a plan. Numbers keep their digits in both directions. */
public final class PlanJson {
  private PlanJson() {}

  /** The plan as compact JSON, without the optional fields that are at their default. */
  public static String encode(QueryPlan plan) {
    return JsonOutput.text((Plan) plan, PlanEncoder::plan);
  }

  /**
   * Reads a plan, and checks that it is well formed and within the limits. An unknown property is
   * an error.
   *
   * @throws org.rql4j.result.RqlException with {@code invalid-plan}, {@code version-unsupported},
   *     {@code arity} or {@code unknown-stage}, and a message that names the place
   */
  public static QueryPlan decode(String json) {
    return PlanDecoder.plan(JsonInput.read(json, "plan"));
  }
}
