package org.rql4j.internal.value;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.attribute.FileTime;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.Date;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.CalendarDuration;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Reads the JDK's many types of time as a few of {@code java.time}, and durations as numbers. */
public final class Times {
  private static final int NANOS_PER_MILLI = 1_000_000;
  private static final int NANO_DIGITS = 9;

  private Times() {}

  /**
   * An {@link Instant}, {@link ZonedDateTime}, {@link OffsetDateTime}, {@link LocalDateTime},
   * {@link LocalDate}, {@link LocalTime} or {@link OffsetTime}; null for a value that is no time.
   */
  public static @Nullable Temporal of(@Nullable Object value) {
    if (value instanceof Instant
        || value instanceof LocalDate
        || value instanceof LocalDateTime
        || value instanceof ZonedDateTime
        || value instanceof OffsetDateTime
        || value instanceof LocalTime
        || value instanceof OffsetTime) {
      return (Temporal) value;
    } else if (value instanceof Date date) {
      return isSql(date.getClass()) ? Sql.of(date) : date.toInstant();
    } else if (value instanceof Calendar calendar) {
      return calendar.toInstant().atZone(zoneOf(calendar));
    }
    return value instanceof FileTime time ? time.toInstant() : null;
  }

  /** A zone that the application has made up has no name that java.time knows. */
  private static ZoneId zoneOf(Calendar calendar) {
    try {
      return calendar.getTimeZone().toZoneId();
    } catch (DateTimeException unknown) {
      return ZoneOffset.ofTotalSeconds(
          calendar.getTimeZone().getOffset(calendar.getTimeInMillis()) / 1000);
    }
  }

  /** Told by name, as the module {@code java.sql} may be absent. */
  private static boolean isSql(Class<?> type) {
    return type != Date.class
        && (type.getName().startsWith("java.sql.") || isSql(type.getSuperclass()));
  }

  private static final class Sql {
    static Temporal of(Date date) {
      if (date instanceof java.sql.Time time) {
        // Time's own conversion drops the milliseconds.
        return time.toLocalTime().withNano(Math.floorMod(time.getTime(), 1000) * NANOS_PER_MILLI);
      }
      return date instanceof java.sql.Date day ? day.toLocalDate() : date.toInstant();
    }
  }

  /** Whether it is a date, with or without a time of day, that has no zone. */
  public static boolean isLocal(@Nullable Temporal time) {
    return time instanceof LocalDate || time instanceof LocalDateTime;
  }

  /** Whether it is a point on the time line. */
  public static boolean isInstant(@Nullable Temporal time) {
    return time instanceof Instant
        || time instanceof ZonedDateTime
        || time instanceof OffsetDateTime;
  }

  /**
   * What a calendar and a clock show at a local time or an instant. A bare instant is read in UTC.
   */
  public static LocalDateTime shown(Temporal time) {
    if (time instanceof Instant instant) {
      return LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
    }
    return time instanceof LocalDate date ? date.atStartOfDay() : LocalDateTime.from(time);
  }

  /**
   * Ends the statement if one value is a local time and the other an instant: no zone is assumed.
   */
  public static void requireSameKind(@Nullable Object one, @Nullable Object other) {
    Temporal first = of(one);
    Temporal second = first == null ? null : of(other);
    if ((isLocal(first) && isInstant(second)) || (isInstant(first) && isLocal(second))) {
      throw new RqlException(
          Code.TYPE_MISMATCH,
          "a local time has no zone, so it cannot be compared with an instant",
          "give the local time its zone, as in `zoned(x, \"Europe/Oslo\")`, or take the instant's day with `zoned(now(), \"Europe/Oslo\").date`");
    }
  }

  /** The length of a duration; null for any other value. */
  public static @Nullable Duration lengthOf(@Nullable Object value) {
    return value instanceof Duration exact
        ? exact
        : value instanceof CalendarDuration days ? days.length() : null;
  }

  public static BigDecimal secondsOf(Duration duration) {
    return BigDecimal.valueOf(duration.toSeconds())
        .add(BigDecimal.valueOf(duration.toNanosPart(), NANO_DIGITS));
  }

  /** To the nearest nanosecond. Throws {@link ArithmeticException} if no duration is that long. */
  public static Duration ofSeconds(BigDecimal seconds) {
    BigDecimal rounded =
        NumberArithmetic.requireBounded(seconds).setScale(NANO_DIGITS, RoundingMode.HALF_EVEN);
    return Duration.ofSeconds(
        rounded.toBigInteger().longValueExact(),
        rounded.remainder(BigDecimal.ONE).movePointRight(NANO_DIGITS).longValue());
  }
}
