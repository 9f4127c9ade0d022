package org.rql4j.internal.builtin;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.CalendarDuration;
import org.rql4j.internal.value.Times;

/** Amounts of time. */
final class Amounts {
  private static final String FORM = "a duration such as \"PT1M30S\" or \"250ms\"";
  private static final int LONGEST_TEXT = 60;
  private static final Pattern COUNT_AND_UNIT =
      Pattern.compile("\\G(\\d++(?:\\.\\d++)?) ?([a-z]++) ?");
  private static final Scale<Duration> LENGTH =
      Scale.of(Duration.class, Amounts::parseDuration, Comparator.naturalOrder())
          .with(CalendarDuration.class, CalendarDuration::length);

  /** Lets most texts pass without an attempt to parse them. */
  private static final Pattern SPELLING =
      Pattern.compile("-?(?:[Pp][\\w.,-]{2,60}|\\d[\\w. ]{0,60}[a-z])");

  private Amounts() {}

  static TypeAdapter<?> duration() {
    return new TimeScalar<>(
        Duration.class,
        FORM,
        Duration::toString,
        Amounts::parseDuration,
        LENGTH,
        TimeScalar.Fields.NONE);
  }

  static TypeAdapter<?> calendarDuration() {
    return new TimeScalar<>(
        CalendarDuration.class,
        FORM,
        days -> days.length().toString(),
        text -> new CalendarDuration(0, parseDuration(text)),
        LENGTH,
        TimeScalar.Fields.NONE);
  }

  /** Months have no fixed length, so they count with their mean one, and never equal days. */
  static TypeAdapter<?> period() {
    Comparator<Period> order =
        Comparator.comparing(Amounts::meanLength).thenComparingLong(Period::toTotalMonths);
    return new JdkScalar<>(
        Period.class,
        "a period such as \"P1Y2M10D\"",
        Period::toString,
        Period::parse,
        Scale.of(Period.class, Period::parse, order)) {
      @Override
      public Object key(Period period) {
        return period.normalized();
      }
    };
  }

  /** ISO 8601, or counts with their units, such as "250ms" and "1m 30s". */
  private static Duration parseDuration(String text) {
    boolean negative = text.startsWith("-");
    String counts = negative ? text.substring(1) : text;
    Matcher part = COUNT_AND_UNIT.matcher(counts);
    BigDecimal seconds = BigDecimal.ZERO;
    int end = 0;
    while (counts.length() <= LONGEST_TEXT && part.find()) {
      seconds =
          seconds.add(
              new BigDecimal(part.group(1))
                  .multiply(Times.secondsOf(unitOf(part.group(2)).getDuration())));
      end = part.end();
    }
    return end == 0 || end < counts.length()
        ? Duration.parse(text)
        : Times.ofSeconds(negative ? seconds.negate() : seconds);
  }

  private static ChronoUnit unitOf(String name) {
    return switch (name) {
      case "ns" -> ChronoUnit.NANOS;
      case "us" -> ChronoUnit.MICROS;
      case "ms", "millis" -> ChronoUnit.MILLIS;
      case "s", "sec", "second", "seconds" -> ChronoUnit.SECONDS;
      case "m", "min", "minute", "minutes" -> ChronoUnit.MINUTES;
      case "h", "hour", "hours" -> ChronoUnit.HOURS;
      case "d", "day", "days" -> ChronoUnit.DAYS;
      case "w", "week", "weeks" -> ChronoUnit.WEEKS;
      default -> throw new DateTimeException("no unit of a duration");
    };
  }

  /** How a query writes the duration that a text spells; null if it spells none. */
  static @Nullable String asCall(String text) {
    if (!SPELLING.matcher(text).matches()) {
      return null;
    }
    boolean period = text.matches("(?i)-?P[^T]*");
    Duration length;
    try {
      length = period ? meanLength(Period.parse(text)) : parseDuration(text);
    } catch (DateTimeException | ArithmeticException e) {
      return null;
    }
    for (ChronoUnit unit :
        List.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS)) {
      BigDecimal[] count =
          Times.secondsOf(length).divideAndRemainder(Times.secondsOf(unit.getDuration()));

      if (count[1].signum() == 0 || period) {
        return unit.name().toLowerCase(Locale.ROOT) + "(" + count[0].toBigInteger() + ")";
      }
    }
    return "millis("
        + Times.secondsOf(length).movePointRight(3).stripTrailingZeros().toPlainString()
        + ")";
  }

  @SuppressWarnings("JavaPeriodGetDays") // The years and months are added as total months.
  private static Duration meanLength(Period period) {
    Duration month = ChronoUnit.MONTHS.getDuration();
    return Duration.ofSeconds(month.toSeconds() * period.toTotalMonths())
        .plusDays(period.getDays());
  }
}
