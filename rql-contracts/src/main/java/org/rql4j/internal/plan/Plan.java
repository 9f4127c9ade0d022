package org.rql4j.internal.plan;

import java.util.List;
import org.rql4j.plan.QueryPlan;

/** The source and the stages of a statement or a subquery. */
public record Plan(Expr source, List<Stage> stages) implements QueryPlan {

  public Plan {
    stages = List.copyOf(stages);
  }

  @Override
  public boolean mutates() {
    return !stages.isEmpty() && stages.get(stages.size() - 1).mutates();
  }

  @Override
  public String version() {
    return new PlanChecker(true).check(this) ? EXTENDED_VERSION : VERSION;
  }
}
