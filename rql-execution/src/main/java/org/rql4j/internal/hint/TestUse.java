package org.rql4j.internal.hint;

import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Expr;
import org.rql4j.plan.Operator;

/** One comparison or text test, and the first pair of values that its fast paths did not settle. */
public final class TestUse {
  final Expr expr;
  final Operator operator;
  final Expr leftExpr;
  final Expr rightExpr;
  @Nullable Object left;
  @Nullable Object right;

  TestUse(Expr expr, Operator operator, Expr leftExpr, Expr rightExpr) {
    this.expr = expr;
    this.operator = operator;
    this.leftExpr = leftExpr;
    this.rightExpr = rightExpr;
  }

  /** Notes a pair of operands. */
  public void met(@Nullable Object leftValue, @Nullable Object rightValue) {
    // An empty list shows nothing of its elements, so a later pair replaces it.
    boolean wanted = left == null || isEmpty(left) || isEmpty(right);
    if (wanted
        && !Missing.isNonValue(Row.unwrap(leftValue))
        && !Missing.isNonValue(Row.unwrap(rightValue))) {
      left = Row.unwrap(leftValue);
      right = Row.unwrap(rightValue);
    }
  }

  private static boolean isEmpty(@Nullable Object value) {
    try {
      return value instanceof Collection<?> list && list.isEmpty();
    } catch (RuntimeException unreadable) {
      return false;
    }
  }
}
