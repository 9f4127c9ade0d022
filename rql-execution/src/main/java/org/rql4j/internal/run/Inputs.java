package org.rql4j.internal.run;

import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What all statements of a request are given from outside: its parameters, and its one instant. */
public final class Inputs {
  private final Map<String, ? extends @Nullable Object> parameters;
  private final Clock clock;
  private volatile @Nullable Instant now;

  public Inputs(Map<String, ? extends @Nullable Object> parameters, Clock clock) {
    this.parameters = parameters;
    this.clock = clock;
  }

  public Map<String, ? extends @Nullable Object> parameters() {
    return parameters;
  }

  /** The clock is read when the first statement asks. */
  public Instant now() {
    Instant known = now;
    if (known == null) {
      known = clock.instant();
      now = known;
    }
    return known;
  }
}
