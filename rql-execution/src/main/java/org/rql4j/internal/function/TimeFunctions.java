package org.rql4j.internal.function;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.CalendarDuration;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Arithmetic;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Ordering;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.TimeText;
import org.rql4j.internal.value.Times;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** The functions that make, read and round times and durations. */
public final class TimeFunctions {
  private static final ErrorValue OUT_OF_RANGE = mismatch("the time or duration is out of range");
  private static final ErrorValue NO_TIME =
      mismatch(
          "a time is ISO 8601 text such as \"2026-05-01T09:30:00+02:00\", or a number with its unit: time(n, \"seconds\") or time(n, \"millis\")");
  private static final ErrorValue NO_ZONE =
      mismatch(
          "a zone is a name such as \"Europe/Oslo\" or \"UTC\", or an offset such as \"+02:00\"");
  private static final ErrorValue NO_EPOCH_UNIT =
      mismatch("the unit of an epoch number is \"seconds\", \"millis\", \"micros\" or \"nanos\"");
  private static final ErrorValue NO_UNIT =
      mismatch(
          "trunc takes a time and one of \"second\", \"minute\", \"hour\", \"day\", \"week\", \"month\", \"quarter\" and \"year\"");
  private static final ErrorValue NO_DATE = mismatch("a time of day has no date");

  private TimeFunctions() {}

  private static ErrorValue mismatch(String note) {
    return new ErrorValue(Code.TYPE_MISMATCH, note);
  }

  static Object apply(Run run, Builtin function, Object[] arguments) {
    Object value = arguments[0];
    String option =
        arguments.length == 1 ? null : requireNonNullElse(Texts.of(run, arguments[1]), "");
    try {
      if (option == null) {
        return function == Builtin.TIME ? time(value) : duration(function, value);
      } else if (function == Builtin.TIME) {
        return ofEpoch(Conversions.number(run, value), option);
      }
      Object time = time(value);
      if (!(time instanceof Temporal temporal)) {
        return time;
      }
      return function == Builtin.ZONED
          ? zoned(temporal, option)
          : truncated(temporal, singular(option));
    } catch (ArithmeticException | DateTimeException e) {
      return OUT_OF_RANGE;
    }
  }

  /** What is wrong with a function's unit or zone, whatever its first argument; null if nothing. */
  public static @Nullable String problemWith(Run run, Builtin function, @Nullable Object option) {
    Object sample = function == Builtin.TIME ? (Object) 0L : Instant.EPOCH;
    return option != null
            && apply(run, function, new Object[] {sample, option}) instanceof ErrorValue error
        ? error.note()
        : null;
  }

  private static Object duration(Builtin function, Object count) {
    if (!(count instanceof Number number)
        || !Numbers.isNumber(number)
        || !Numbers.isFinite(number)) {
      return Errors.TYPE_MISMATCH;
    }
    ChronoUnit unit = ChronoUnit.valueOf(function.name());
    Duration length =
        Numbers.isLong(number)
            ? Duration.of(number.longValue(), unit)
            : Times.ofSeconds(
                Numbers.toDecimal(number).multiply(Times.secondsOf(unit.getDuration())));
    long days = unit == ChronoUnit.DAYS ? number.longValue() : 0;
    return CalendarDuration.of(days, length.minusDays(days));
  }

  private static Object time(Object value) {
    try {
      Object time = value instanceof String text ? TimeText.any(text) : Times.of(value);
      return time == null ? NO_TIME : time;
    } catch (DateTimeException e) {
      return NO_TIME;
    }
  }

  private static Object ofEpoch(Object count, String unit) {
    int digits =
        switch (unit.toLowerCase(Locale.ROOT)) {
          case "s", "second", "seconds" -> 0;
          case "ms", "milli", "millis", "millisecond", "milliseconds" -> 3;
          case "us", "micro", "micros", "microsecond", "microseconds" -> 6;
          case "ns", "nano", "nanos", "nanosecond", "nanoseconds" -> 9;
          default -> -1;
        };
    if (digits < 0) {
      return NO_EPOCH_UNIT;
    }
    return count instanceof Number number && Numbers.isFinite(number)
        ? Instant.EPOCH.plus(Times.ofSeconds(Numbers.toDecimal(number).scaleByPowerOfTen(-digits)))
        : NO_TIME;
  }

  private static Object zoned(Temporal time, String name) {
    ZoneId zone;
    try {
      zone = ZoneId.of(name);
    } catch (DateTimeException e) {
      return NO_ZONE;
    }
    if (Times.isInstant(time)) {
      return Instant.from(time).atZone(zone);
    } else if (time instanceof LocalDate date) {
      return date.atStartOfDay(zone);
    }
    return time instanceof LocalDateTime local ? local.atZone(zone) : NO_DATE;
  }

  private static String singular(String unit) {
    String name = unit.toLowerCase(Locale.ROOT);
    return name.endsWith("s") ? name.substring(0, name.length() - 1) : name;
  }

  /** The start of the unit that the time lies in, in the time's own zone and of its own kind. */
  private static Object truncated(Temporal time, String unit) {
    if (time instanceof Instant instant) {
      Object start = truncated(instant.atZone(ZoneOffset.UTC), unit);
      return start instanceof ZonedDateTime zoned ? zoned.toInstant() : start;
    }
    ChronoUnit ofClock =
        switch (unit) {
          case "second" -> ChronoUnit.SECONDS;
          case "minute" -> ChronoUnit.MINUTES;
          case "hour" -> ChronoUnit.HOURS;
          default -> null;
        };
    if (ofClock != null) {
      return time instanceof LocalDate
          ? time
          : time.with(LocalTime.from(time).truncatedTo(ofClock));
    } else if (!time.isSupported(ChronoField.EPOCH_DAY)) {
      return NO_DATE;
    }
    LocalDate date = LocalDate.from(time);
    LocalDate first =
        switch (unit) {
          case "day" -> date;
          case "week" -> date.with(DayOfWeek.MONDAY);
          case "month" -> date.withDayOfMonth(1);
          case "quarter" -> date.withDayOfMonth(1).with(date.getMonth().firstMonthOfQuarter());
          case "year" -> date.withDayOfYear(1);
          default -> null;
        };
    if (first == null) {
      return NO_UNIT;
    } else if (time instanceof ZonedDateTime zoned) {
      return first.atStartOfDay(zoned.getZone());
    }
    return time instanceof LocalDate ? first : time.with(first).with(LocalTime.MIDNIGHT);
  }

  /**
   * {@code abs} of a duration, and {@code min} and {@code max} of times or durations; else null.
   */
  static @Nullable Object likeNumbers(Run run, Builtin function, Object[] arguments) {
    Object best = arguments[0];
    Duration length = Times.lengthOf(best);
    if (function == Builtin.ABS && length != null) {
      return length.isNegative() ? Arithmetic.negate(run, best) : best;
    } else if ((function != Builtin.MIN && function != Builtin.MAX)
        || (length == null && Times.of(best) == null)) {
      return null;
    }
    for (Object argument : arguments) {
      int order =
          argument instanceof String ? Ordering.NONE : Ordering.compare(run, argument, best);
      if (order == Ordering.NONE) {
        return null;
      }
      best = order == (function == Builtin.MIN ? -1 : 1) ? argument : best;
    }
    return best;
  }
}
