package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.encode.Encoder;
import org.rql4j.internal.expr.AggregateMethod;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Aggregator;
import org.rql4j.options.Budget;
import org.rql4j.plan.Stage;
import org.rql4j.result.Code;
import org.rql4j.result.Payload;

/** {@code sum}, {@code avg}, {@code min} and {@code max}. */
public final class Aggregation extends Terminal {
  private final Run run;
  private final Stage.Aggregate stage;
  private final Node operand;
  private final Aggregator aggregator;

  Aggregation(Binder binder, Stage.Aggregate stage) {
    this.run = binder.run();
    this.stage = stage;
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
  public Payload payload() {
    Object result = aggregator.result(stage);
    try {
      return new Payload.Scalar(new Encoder(run).encode(result));
    } catch (Encoder.Overflow tooLarge) {
      long budget = run.limit(Budget.MAX_OUTPUT_BYTES);
      run.warn(
          Code.OUTPUT_TRUNCATED,
          "the value is larger than " + budget + " bytes (maxOutputBytes)",
          "aggregate a part of it, such as substring(x, 0, 100)",
          stage);
      return new Payload.Scalar("…");
    }
  }
}
