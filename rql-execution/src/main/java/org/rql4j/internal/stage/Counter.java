package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.result.Payload;

/** {@code count}. */
public final class Counter extends Terminal {
  private long count;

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
  public Payload payload() {
    return new Payload.Scalar(count);
  }
}
