package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.AggregateKind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Aggregator;

/** {@code sum}, {@code avg}, {@code min} and {@code max} of a collection. */
public final class AggregateMethod extends CollectionMethod {
  private final Node operand;
  private final Aggregator aggregator;

  AggregateMethod(
      Run run, Expr expr, Node receiver, Scope scope, AggregateKind kind, Node operand) {
    super(run, expr, receiver, scope, null);
    this.operand = operand;
    this.aggregator = new Aggregator(run, kind);
  }

  @Override
  @Nullable Object over(Object collection) {
    aggregator.reset();
    walk(collection);
    return result();
  }

  /** The aggregate of what has been added since the last reset. */
  public @Nullable Object result() {
    return aggregator.result(expr());
  }

  public Aggregator aggregator() {
    return aggregator;
  }

  @Override
  public Node argument() {
    return operand;
  }

  @Override
  boolean take(@Nullable Object element) {
    operand.addTo(aggregator, element);
    return true;
  }
}
