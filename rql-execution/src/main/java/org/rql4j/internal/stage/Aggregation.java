package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.value.Aggregator;

/** {@code sum}, {@code avg}, {@code min} and {@code max}. */
final class Aggregation extends Accumulation {
  private final Aggregator aggregator;

  Aggregation(Binder binder, Stage.Aggregate stage) {
    super(binder.run(), stage, binder.bind(stage.expr()));
    this.aggregator = new Aggregator(run, stage.kind());
  }

  @Override
  public Aggregator accumulator() {
    return aggregator;
  }

  @Override
  @Nullable Object value() {
    return aggregator.result(stage);
  }

  @Override
  void reset() {
    aggregator.reset();
  }
}
