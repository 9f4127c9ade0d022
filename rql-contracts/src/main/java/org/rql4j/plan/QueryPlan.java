package org.rql4j.plan;

import org.rql4j.internal.plan.Plan;

/**
 * One parsed statement. {@code QueryParser} makes a plan from query text, and {@code PlanJson}
 * reads and writes its JSON form. Plans are immutable, and equal if they have the same structure.
 */
public sealed interface QueryPlan permits Plan {
  /** The protocol version that plans, requests and results carry. */
  String VERSION = "0.1";

  /** The version of a plan that uses something which RQL 0.1 lacks, such as {@code join}. */
  String EXTENDED_VERSION = "0.1+rql4j.1";

  /** Whether the last stage is {@code set} or {@code call}. */
  boolean mutates();

  /**
   * {@link #VERSION} if any RQL runtime can read the plan, and otherwise {@link #EXTENDED_VERSION}.
   */
  String version();
}
