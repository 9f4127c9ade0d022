package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Meter;

/** A stage that has another one after it. */
public abstract class Relay extends Sink {
  @SuppressWarnings("NullAway.Init") // Stages are bound in written order, and linked afterwards.
  Sink next;

  public final Sink next() {
    return next;
  }

  @Override
  public void end() {
    next.end();
  }

  /** Forgets the items so far, as a subquery runs again. */
  abstract void reset();

  /** Hands on an item that did not come straight from a stream, with the accounting of one. */
  final boolean passOn(Meter meter, @Nullable Object item) {
    meter.tick();
    long mark = meter.mark();
    boolean more = next.accept(item);
    meter.dropTo(mark);
    return more;
  }
}
