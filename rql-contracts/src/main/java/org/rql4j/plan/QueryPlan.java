package org.rql4j.plan;

import java.util.List;

/** One statement, free of its text. Plans are immutable and compare structurally. */
public record QueryPlan(Expr source, List<Stage> stages) {
  /** The protocol version that plans, requests and results carry. */
  public static final String VERSION = "0.1";

  /** The version of a plan with a form that RQL 0.1 lacks, such as a subquery or {@code join}. */
  public static final String EXTENDED_VERSION = "0.1+rql4j.1";

  public QueryPlan {
    stages = List.copyOf(stages);
  }

  /** Whether the last stage is {@code set} or {@code call}. */
  public boolean mutates() {
    return !stages.isEmpty() && stages.get(stages.size() - 1).mutates();
  }

  /**
   * {@link #VERSION} if any runtime can read the plan, and otherwise {@link #EXTENDED_VERSION}.
   *
   * @throws org.rql4j.result.RqlException if the plan fails {@link PlanLimits#check}
   */
  public String version() {
    return new PlanChecker(true).check(this) ? EXTENDED_VERSION : VERSION;
  }
}
