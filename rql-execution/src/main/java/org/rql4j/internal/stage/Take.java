package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;

/** {@code first n}. With {@code first 0} in a pipeline, nothing is streamed at all. */
final class Take extends Relay {
  private final long count;
  private long left;

  Take(long count) {
    this.count = count;
    left = count;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    return left-- > 0 && next.accept(item) && left > 0;
  }

  @Override
  void reset() {
    left = count;
  }
}
