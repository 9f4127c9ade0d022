package org.rql4j.internal.value;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;

/** Orders the values of one class without asking for their model or adapters each time. */
public final class DirectOrder {
  /** The order of a class that is comparable to itself. */
  public static final Comparator<Object> NATURAL = new Natural();

  private DirectOrder() {}

  /** What orders this value and others of its class as a query does; null if nothing simple. */
  public static @Nullable Comparator<Object> of(Run run, Object value) {
    return value instanceof String || value instanceof Long || value instanceof BigDecimal
        ? NATURAL
        : run.model(value).standardOrder();
  }

  private static final class Natural implements Comparator<Object> {
    /** The common classes are spelled out, so that the JIT can inline them. */
    @Override
    @SuppressWarnings("unchecked") // Both are of one class, which is comparable to itself.
    public int compare(Object left, Object right) {
      if (left instanceof String text) {
        return text.compareTo((String) right);
      } else if (left instanceof Instant instant) {
        return instant.compareTo((Instant) right);
      } else if (left instanceof BigDecimal decimal) {
        return decimal.compareTo((BigDecimal) right);
      }
      return ((Comparable<Object>) left).compareTo(right);
    }
  }
}
