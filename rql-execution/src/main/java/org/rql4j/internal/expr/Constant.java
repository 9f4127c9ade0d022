package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;

/** A literal, a list of literals, or the value of a parameter. */
public final class Constant extends Node {
  private final @Nullable Object value;
  private final double number;

  Constant(Run run, Expr expr, @Nullable Object value) {
    super(run, expr);
    this.value = value;
    this.number = unbox(value);
  }

  public @Nullable Object value() {
    return value;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return value;
  }

  @Override
  public double number(@Nullable Object item) {
    return number;
  }

  @Override
  public @Nullable Object box(double ignored) {
    return value;
  }
}
