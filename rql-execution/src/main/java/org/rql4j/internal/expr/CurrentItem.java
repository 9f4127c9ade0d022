package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;

/** {@code $}. */
public final class CurrentItem extends Node {
  CurrentItem(Run run, Expr expr) {
    super(run, expr);
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return Row.withoutJoins(item);
  }
}
