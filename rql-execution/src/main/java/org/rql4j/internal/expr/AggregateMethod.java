package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Aggregator;
import org.rql4j.internal.value.Form;
import org.rql4j.plan.AggregateKind;
import org.rql4j.plan.Expr;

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

  /** Adds an expression's value for an item, without boxing it where possible. */
  public static void feed(Aggregator aggregator, Node operand, @Nullable Object item) {
    double number = operand.number(item);
    if (operand.form == Form.BOXED) {
      aggregator.add(operand.box(number));
    } else {
      aggregator.add(operand.form, number);
    }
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
    feed(aggregator, operand, element);
    return true;
  }
}
