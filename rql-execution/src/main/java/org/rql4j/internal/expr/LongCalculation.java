package org.rql4j.internal.expr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;

/** A chain of {@code + - * / %} as a loop, so that its length costs no stack. */
final class LongCalculation extends Node {
  private final Node first;
  private final List<Calculation> links = new ArrayList<>();
  private final Subtotal subtotal;

  LongCalculation(Run run, Expr expr, Node first) {
    super(run, expr);
    this.first = first;
    this.subtotal = new Subtotal(run, expr);
  }

  void append(Expr.Operation link, Node right) {
    links.add(new Calculation(run, link, link.operator(), subtotal, right));
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    subtotal.value = first.eval(item);
    for (Calculation link : links) {
      subtotal.value = link.eval(item);
    }
    return subtotal.value;
  }

  /** The left side of every link. */
  private static final class Subtotal extends Node {
    @Nullable Object value;

    Subtotal(Run run, Expr expr) {
      super(run, expr);
    }

    @Override
    public @Nullable Object eval(@Nullable Object item) {
      return value;
    }
  }
}
