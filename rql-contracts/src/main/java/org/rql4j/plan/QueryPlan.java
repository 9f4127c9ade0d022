package org.rql4j.plan;

import java.util.List;

/** One statement, free of its text. Plans are immutable and compare structurally. */
public record QueryPlan(Expr source, List<Stage> stages) {
  /** The protocol version that plans, requests and results carry. */
  public static final String VERSION = "0.1";

  public QueryPlan {
    stages = List.copyOf(stages);
  }

  /** Whether the last stage is {@code set} or {@code call}. */
  public boolean mutates() {
    return !stages.isEmpty() && stages.get(stages.size() - 1).mutates();
  }
}
