package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.function.Range;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;

/** {@code range(a, b[, step])}. */
public final class RangeCall extends Node {
  private final Node[] arguments;

  RangeCall(Run run, Expr expr, Node[] arguments) {
    super(run, expr);
    this.arguments = arguments;
  }

  /** The numbers, unevaluated; null for bad arguments. */
  public @Nullable Range range(@Nullable Object item) {
    return Range.of(evalAll(arguments, item));
  }

  @Override
  public Object eval(@Nullable Object item) {
    Range range = range(item);
    if (range == null) {
      return Errors.TYPE_MISMATCH;
    }
    var numbers = new ValueList();
    for (Number next = range.at(0); next != null; next = range.at(numbers.size())) {
      run.meter().visit();
      run.meter().build(32);
      numbers.add(next);
    }
    return numbers;
  }
}
