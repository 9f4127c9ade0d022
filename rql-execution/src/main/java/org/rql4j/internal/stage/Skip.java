package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;

/** {@code skip n}. */
final class Skip extends Relay {
  private final long count;
  private long left;

  Skip(long count) {
    this.count = count;
    left = count;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    return left-- > 0 || next.accept(item);
  }

  @Override
  void reset() {
    left = count;
  }
}
