package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Arithmetic;

/** {@code -x}. */
final class Negation extends Node {
  private final Node operand;

  Negation(Run run, Expr expr, Node operand) {
    super(run, expr);
    this.operand = operand;
  }

  @Override
  public Object eval(@Nullable Object item) {
    return Arithmetic.negate(run, operand.eval(item));
  }
}
