package org.rql4j.internal.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.AggregateMethod;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.value.Aggregator;
import org.rql4j.plan.Stage;

/** {@code sum}, {@code avg}, {@code min} and {@code max}. */
public final class Aggregation extends Reduction {
  private final Node operand;
  private final Aggregator aggregator;

  Aggregation(Binder binder, Stage.Aggregate stage) {
    super(binder.run(), stage);
    this.operand = binder.bind(stage.expr());
    this.aggregator = new Aggregator(run, stage.kind());
  }

  public Node operand() {
    return operand;
  }

  public Aggregator aggregator() {
    return aggregator;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    AggregateMethod.feed(aggregator, operand, item);
    return true;
  }

  @Override
  @Nullable Object value() {
    return aggregator.result(stage);
  }

  @Override
  void reset() {
    aggregator.reset();
  }

  @Override
  public List<Node> operands() {
    return List.of(operand);
  }
}
