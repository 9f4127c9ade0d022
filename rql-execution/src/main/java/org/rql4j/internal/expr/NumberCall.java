package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.function.Builtin;
import org.rql4j.internal.function.NumberFunctions;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Form;

/** A function of one number, such as {@code abs} or {@code sqrt}, which need not box it. */
public final class NumberCall extends Node {
  private final Builtin function;
  private final Node operand;

  NumberCall(Run run, Expr expr, Builtin function, Node operand) {
    super(run, expr);
    this.function = function;
    this.operand = operand;
  }

  public Builtin function() {
    return function;
  }

  public Node operand() {
    return operand;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return box(number(item));
  }

  @Override
  public double number(@Nullable Object item) {
    double number = operand.number(item);
    if (operand.form == Form.BOXED) {
      return unbox(apply(operand.box(number)));
    }
    form = NumberFunctions.formOf(function, operand.form);
    return NumberFunctions.unboxed(function, operand.form, number);
  }

  /** The result, once the operand has been evaluated. */
  public @Nullable Object apply(@Nullable Object value) {
    return function.apply(run, new @Nullable Object[] {Row.unwrap(value)});
  }
}
