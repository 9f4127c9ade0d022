package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.function.Builtin;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;

/** A core function that needs only the values of its arguments. */
public final class FunctionCall extends Node {
  private final Builtin function;
  private final Node[] arguments;
  private final boolean measuresText;

  FunctionCall(Run run, Expr.Call expr, Builtin function, Node[] arguments) {
    super(run, expr);
    this.function = function;
    this.arguments = arguments;
    this.measuresText = function == Builtin.LENGTH && expr.on() != null;
  }

  public Node[] arguments() {
    return arguments;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    return apply(evalAll(arguments, item));
  }

  /** The result, once the arguments have been evaluated. */
  public @Nullable Object apply(@Nullable Object[] values) {
    // A Java programmer's name.length() has only one meaning.
    boolean ofText = measuresText && values[0] instanceof String;
    return (ofText ? Builtin.LEN : function).apply(run, values);
  }
}
