package org.rql4j.internal.value;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.UUID;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;

/** Orders two values of one common JDK class without looking for their model or adapters. */
public final class DirectOrder {
  private DirectOrder() {}

  /** Whether {@link #compare} can stand in for the adapters of this scalar. */
  public static boolean covers(TypeModel model, Object value) {
    return model.hasStandardOrder()
        && (value instanceof Instant
            || value instanceof LocalDate
            || value instanceof LocalDateTime
            || value instanceof LocalTime
            || value instanceof Duration
            || value instanceof OffsetDateTime
            || value instanceof ZonedDateTime
            || value instanceof UUID);
  }

  /** Whether {@link #compare} orders this value and others of its class as a query does. */
  public static boolean covers(Run run, Object value) {
    return value instanceof String
        || value instanceof Long
        || value instanceof BigDecimal
        || covers(run.model(value), value);
  }

  /** -1, 0 or 1, for two values of one class that is covered. */
  public static int compare(Object left, Object right) {
    if (left instanceof String text) {
      return Integer.signum(text.compareTo((String) right));
    } else if (left instanceof Instant instant) {
      return Integer.signum(instant.compareTo((Instant) right));
    } else if (left instanceof BigDecimal decimal) {
      return decimal.compareTo((BigDecimal) right);
    } else if (left instanceof Long whole) {
      return whole.compareTo((Long) right);
    }
    return Integer.signum(compareRarer(left, right));
  }

  @SuppressWarnings("unchecked") // The other classes are comparable to themselves.
  private static int compareRarer(Object left, Object right) {
    if (left instanceof OffsetDateTime time) {
      return time.toInstant().compareTo(((OffsetDateTime) right).toInstant());
    } else if (left instanceof ZonedDateTime time) {
      return time.toInstant().compareTo(((ZonedDateTime) right).toInstant());
    } else if (left instanceof UUID id) {
      return asText(id, (UUID) right);
    }
    return ((Comparable<Object>) left).compareTo(right);
  }

  /** {@link UUID#compareTo} would put the ids from 8 to f first. */
  private static int asText(UUID left, UUID right) {
    int order = Long.compareUnsigned(left.getMostSignificantBits(), right.getMostSignificantBits());
    return order != 0
        ? order
        : Long.compareUnsigned(left.getLeastSignificantBits(), right.getLeastSignificantBits());
  }
}
