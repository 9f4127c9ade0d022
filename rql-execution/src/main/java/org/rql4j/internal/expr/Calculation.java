package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Arithmetic;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.NumberArithmetic;
import org.rql4j.plan.Operator;

/** {@code + - * / %}. Numbers stay unboxed for as long as a double holds them exactly. */
public final class Calculation extends Node {
  private final Operator operator;
  private final Node left;
  private final Node right;

  Calculation(Run run, Expr expr, Operator operator, Node left, Node right) {
    super(run, expr);
    this.operator = operator;
    this.left = left;
    this.right = right;
  }

  public Operator operator() {
    return operator;
  }

  public Node left() {
    return left;
  }

  public Node right() {
    return right;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return box(number(item));
  }

  @Override
  public double number(@Nullable Object item) {
    double a = left.number(item);
    double b = right.number(item);
    double result = NumberArithmetic.unboxed(operator, left.form, a, right.form, b);
    form = NumberArithmetic.formOf(operator, left.form, right.form, b, result);
    return form != Form.BOXED ? result : unbox(apply(left.box(a), right.box(b)));
  }

  /** The result, once both sides have been evaluated. */
  public Object apply(@Nullable Object a, @Nullable Object b) {
    return a instanceof Long first && b instanceof Long second
        ? NumberArithmetic.onLongs(operator, first, second)
        : Arithmetic.apply(run, operator, a, b);
  }
}
