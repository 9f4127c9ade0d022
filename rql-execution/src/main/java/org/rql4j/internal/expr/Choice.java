package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Expr;

/** {@code if(condition, a, b)}. */
final class Choice extends Node {
  private final Node condition;
  private final Node whenTrue;
  private final Node otherwise;

  Choice(Run run, Expr expr, Node condition, Node whenTrue, Node otherwise) {
    super(run, expr);
    this.condition = condition;
    this.whenTrue = whenTrue;
    this.otherwise = otherwise;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return (condition.test(item) == Truth.TRUE ? whenTrue : otherwise).eval(item);
  }
}
