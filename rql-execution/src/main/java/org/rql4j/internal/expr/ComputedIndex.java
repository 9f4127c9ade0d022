package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;

/** {@code a[e]}, where {@code e} is no literal. */
final class ComputedIndex extends Node {
  private final Node holder;
  private final Node key;
  private final KeyStep step;

  ComputedIndex(Run run, Expr expr, Node holder, Node key) {
    super(run, expr);
    this.holder = holder;
    this.key = key;
    this.step = new KeyStep(run, null, expr, null);
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return Missing.settle(find(item));
  }

  @Nullable Object find(@Nullable Object item) {
    return step.lookUp(holder.eval(item), Row.unwrap(key.eval(item)));
  }
}
