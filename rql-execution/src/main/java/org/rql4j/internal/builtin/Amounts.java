package org.rql4j.internal.builtin;

import java.time.Duration;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.rql4j.adapter.TypeAdapter;

/** Amounts of time. */
final class Amounts {
  private static final Map<String, ChronoUnit> UNITS =
      Map.of(
          "ns", ChronoUnit.NANOS,
          "us", ChronoUnit.MICROS,
          "ms", ChronoUnit.MILLIS,
          "s", ChronoUnit.SECONDS,
          "m", ChronoUnit.MINUTES,
          "h", ChronoUnit.HOURS,
          "d", ChronoUnit.DAYS);
  private static final Pattern COUNT_AND_UNIT = Pattern.compile("(-?\\d++) ?([a-z]++)");

  private Amounts() {}

  static TypeAdapter<?> duration() {
    return JdkScalar.ordered(
        Duration.class,
        "a duration such as \"PT1M30S\" or \"250ms\"",
        Duration::toString,
        Amounts::parseDuration,
        Comparator.naturalOrder());
  }

  /** Months have no fixed length, so they count with their mean one, and never equal days. */
  static TypeAdapter<?> period() {
    return JdkScalar.ordered(
        Period.class,
        "a period such as \"P1Y2M10D\"",
        Period::toString,
        Period::parse,
        Comparator.comparing(Amounts::meanLength).thenComparingLong(Period::toTotalMonths));
  }

  private static Duration parseDuration(String text) {
    Matcher brief = COUNT_AND_UNIT.matcher(text);
    ChronoUnit unit = brief.matches() ? UNITS.get(brief.group(2)) : null;
    return unit == null ? Duration.parse(text) : Duration.of(Long.parseLong(brief.group(1)), unit);
  }

  @SuppressWarnings("JavaPeriodGetDays") // The years and months are added as total months.
  private static Duration meanLength(Period period) {
    Duration month = ChronoUnit.MONTHS.getDuration();
    return Duration.ofSeconds(month.toSeconds() * period.toTotalMonths())
        .plusDays(period.getDays());
  }
}
