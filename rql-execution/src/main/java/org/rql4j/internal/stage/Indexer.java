package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.StageInput;

/** Counts the items that enter a stage which reads {@code $index}. */
public final class Indexer extends Relay {
  private final StageInput input;

  Indexer(StageInput input) {
    this.input = input;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    advance();
    return next.accept(item);
  }

  public void advance() {
    input.index++;
  }

  @Override
  void reset() {
    input.index = -1;
  }
}
