package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Truth;

/** {@code not}. */
public final class Not extends Condition {
  private final Node operand;

  Not(Run run, Expr expr, Node operand) {
    super(run, expr);
    this.operand = operand;
  }

  public Node operand() {
    return operand;
  }

  @Override
  public int test(@Nullable Object item) {
    return Truth.not(operand.test(item));
  }
}
