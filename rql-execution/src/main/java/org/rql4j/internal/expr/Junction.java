package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Truth;

/** A chain of {@code and}, or of {@code or}. */
public final class Junction extends Condition {
  private final int decisive;
  private final Node[] operands;

  Junction(Run run, Expr expr, boolean and, Node[] operands) {
    super(run, expr);
    this.decisive = and ? Truth.FALSE : Truth.TRUE;
    this.operands = operands;
  }

  public boolean isAnd() {
    return decisive == Truth.FALSE;
  }

  public Node[] operands() {
    return operands;
  }

  @Override
  public int test(@Nullable Object item) {
    int outcome = Truth.not(decisive);
    for (Node operand : operands) {
      int truth = operand.test(item);
      if (truth == decisive) {
        return truth;
      } else if (truth == Truth.UNKNOWN) {
        outcome = truth;
      }
    }
    return outcome;
  }
}
