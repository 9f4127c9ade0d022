package org.rql4j.internal.run;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the sources gave a statement. The runs that then explain its answer peek at these values, as
 * asking a source again may have an effect.
 */
public final class FirstReading {
  private final Map<String, @Nullable Object> values = new HashMap<>();
  private boolean ended;

  /** The statement is over, and every later run only explains it. */
  public void end() {
    ended = true;
  }

  public boolean hasEnded() {
    return ended;
  }

  public void note(String source, @Nullable Object value) {
    values.putIfAbsent(source, value);
  }

  /** Null for a source that the statement did not read. */
  public @Nullable Object valueOf(String source) {
    return values.get(source);
  }
}
