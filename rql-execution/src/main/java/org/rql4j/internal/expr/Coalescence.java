package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;

/** {@code coalesce(a, b, …)}. */
public final class Coalescence extends Node {
  private final Node[] candidates;

  Coalescence(Run run, Expr expr, Node[] candidates) {
    super(run, expr);
    this.candidates = candidates;
  }

  public Node[] candidates() {
    return candidates;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    for (Node candidate : candidates) {
      Object value = Row.unwrap(candidate.eval(item));
      if (!Missing.isNonValue(value)) {
        return value;
      }
    }
    return null;
  }
}
