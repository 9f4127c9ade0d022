package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Expr;

/** An expression that is true, false or unknown. */
public abstract class Condition extends Node {
  Condition(Run run, Expr expr) {
    super(run, expr);
  }

  @Override
  public abstract int test(@Nullable Object item);

  @Override
  public final Object eval(@Nullable Object item) {
    return Truth.box(test(item));
  }
}
