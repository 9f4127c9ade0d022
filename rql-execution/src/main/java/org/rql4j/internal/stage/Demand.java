package org.rql4j.internal.stage;

import java.util.List;
import org.rql4j.internal.plan.Stage;

/**
 * How much of a sorted stream the later stages look at.
 *
 * @param ordered how many items must arrive in order
 * @param countsRest whether the others must arrive too, in any order, to be counted
 */
record Demand(long ordered, boolean countsRest) {
  static Demand of(List<Stage> later, long maxRows) {
    long skipped = 0;
    for (Stage stage : later) {
      if (stage instanceof Stage.First first) {
        return new Demand(sum(skipped, first.n()), false);
      } else if (stage instanceof Stage.Skip skip) {
        skipped = sum(skipped, skip.n());
      } else if (!(stage instanceof Stage.Select)) {
        return new Demand(Long.MAX_VALUE, false);
      }
    }
    return new Demand(sum(skipped, maxRows), true);
  }

  private static long sum(long a, long b) {
    return a + b < 0 ? Long.MAX_VALUE : a + b;
  }
}
