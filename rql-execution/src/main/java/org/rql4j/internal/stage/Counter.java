package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;
import org.rql4j.result.Payload;

/** {@code count}. */
public final class Counter extends Reduction {
  private long count;

  Counter(Run run, Stage stage) {
    super(run, stage);
  }

  @Override
  public boolean accept(@Nullable Object item) {
    count++;
    return true;
  }

  /** Counts several items at once. */
  public void add(long items) {
    count += items;
  }

  @Override
  Object value() {
    return count;
  }

  @Override
  void reset() {
    count = 0;
  }

  @Override
  public Payload payload() {
    return new Payload.Scalar(count);
  }
}
