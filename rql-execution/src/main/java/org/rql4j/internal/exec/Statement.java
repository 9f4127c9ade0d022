package org.rql4j.internal.exec;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Spans;
import org.rql4j.plan.PlanLimits;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;

/**
 * One statement of a request, ready to run.
 *
 * @param text null for a plan that came without text
 * @param plan null if the text did not parse, which {@code failure} then explains
 */
public record Statement(
    @Nullable String text,
    @Nullable QueryPlan plan,
    @Nullable Spans spans,
    @Nullable Diagnostic failure) {

  /** About how much memory its plan takes. */
  long bytes() {
    return text == null || plan == null ? 0 : 100L * text.length();
  }

  /** A plan from a caller, which may break any rule. */
  public static Statement of(QueryPlan plan) {
    try {
      PlanLimits.check(plan);
      return new Statement(null, plan, null, null);
    } catch (RqlException e) {
      return new Statement(null, null, null, e.diagnostic());
    }
  }
}
