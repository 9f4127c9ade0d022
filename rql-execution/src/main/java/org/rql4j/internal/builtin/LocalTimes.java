package org.rql4j.internal.builtin;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.value.TimeText;

/** Dates, times and their parts that name no point on the time line. */
final class LocalTimes {
  static final String DATE_FORM = "a date such as \"2024-05-17\"";
  static final String TIME_FORM = "a time such as \"09:30:00\"";

  /** A date counts as its midnight. */
  static final Scale<LocalDateTime> CALENDAR =
      Scale.of(
              LocalDateTime.class,
              text -> TimeText.local(TimeText.startOf(text)),
              Comparator.naturalOrder())
          .with(LocalDate.class, LocalDate::atStartOfDay);

  static final Scale<LocalTime> CLOCK =
      Scale.of(LocalTime.class, LocalTimes::parseTime, Comparator.naturalOrder());

  private LocalTimes() {}

  static TypeAdapter<?> localDateTime() {
    return new TimeScalar<>(
        LocalDateTime.class,
        "a date and time without offset such as \"2024-05-17T09:30:00\"",
        LocalDateTime::toString,
        TimeText::local,
        CALENDAR,
        TimeScalar.Fields.ALL);
  }

  static TypeAdapter<?> localDate() {
    return new TimeScalar<>(
        LocalDate.class,
        DATE_FORM,
        LocalDate::toString,
        TimeText::date,
        CALENDAR,
        TimeScalar.Fields.ALL);
  }

  static TypeAdapter<?> localTime() {
    return new TimeScalar<>(
        LocalTime.class,
        TIME_FORM,
        LocalTime::toString,
        LocalTimes::parseTime,
        CLOCK,
        TimeScalar.Fields.CLOCK);
  }

  static TypeAdapter<?> offsetTime() {
    Function<OffsetTime, Long> nanosInUtc =
        time ->
            time.toLocalTime().toNanoOfDay()
                - TimeUnit.SECONDS.toNanos(time.getOffset().getTotalSeconds());
    return new TimeScalar<>(
        OffsetTime.class,
        "a time and offset such as \"09:30:00+02:00\"",
        OffsetTime::toString,
        OffsetTime::parse,
        Scale.by(OffsetTime.class, OffsetTime::parse, Long.class, nanosInUtc),
        TimeScalar.Fields.CLOCK);
  }

  static TypeAdapter<?> year() {
    Scale<Double> years =
        Scale.of(Double.class, text -> (double) Integer.parseInt(text), Comparator.naturalOrder())
            .with(Number.class, Number::doubleValue)
            .with(Year.class, year -> (double) year.getValue());
    return new JdkScalar<>(
        Year.class,
        "a year such as 2024",
        Year::toString,
        text -> Year.of(Integer.parseInt(text)),
        years);
  }

  static TypeAdapter<?> yearMonth() {
    return JdkScalar.ordered(
        YearMonth.class,
        "a month such as \"2024-05\"",
        YearMonth::toString,
        YearMonth::parse,
        Comparator.naturalOrder());
  }

  static TypeAdapter<?> monthDay() {
    return JdkScalar.ordered(
        MonthDay.class,
        "a month and day such as \"--05-17\"",
        MonthDay::toString,
        text -> MonthDay.parse(text.startsWith("--") ? text : "--" + text),
        Comparator.naturalOrder());
  }

  /** The hour may have one digit. */
  static LocalTime parseTime(String text) {
    return LocalTime.parse(text.indexOf(':') == 1 ? "0" + text : text);
  }
}
