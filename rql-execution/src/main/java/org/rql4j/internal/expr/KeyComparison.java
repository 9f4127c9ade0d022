package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Truth;

/** An {@code ==} between the two sides of a join. As in SQL, a null key matches nothing. */
final class KeyComparison extends Condition {
  private final Comparison comparison;

  KeyComparison(Run run, Comparison comparison) {
    super(run, comparison.expr());
    this.comparison = comparison;
  }

  @Override
  public int test(@Nullable Object item) {
    Object left = Row.unwrap(comparison.left().eval(item));
    Object right = Row.unwrap(comparison.right().eval(item));
    return left == null || right == null ? Truth.UNKNOWN : comparison.byRule(left, right);
  }
}
