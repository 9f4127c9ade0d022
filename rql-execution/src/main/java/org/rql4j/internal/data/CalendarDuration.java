package org.rql4j.internal.data;

import java.time.Duration;

/**
 * A duration that remembers its whole days. On a zoned time those are calendar days, which can have
 * 23 or 25 hours. Everywhere else it is the {@link Duration} with 24 hours for each.
 */
public record CalendarDuration(long days, Duration rest) {
  /** Throws {@link ArithmeticException} if no {@link Duration} is that long. */
  public static Object of(long days, Duration rest) {
    Duration length = rest.plusDays(days);
    return days == 0 ? length : new CalendarDuration(days, rest);
  }

  public Duration length() {
    return rest.plusDays(days);
  }
}
