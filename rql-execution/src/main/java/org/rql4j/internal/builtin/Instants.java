package org.rql4j.internal.builtin;

import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.Comparator;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.value.TimeText;
import org.rql4j.internal.value.Times;

/** The types that name a point on the time line. All compare with each other. */
@SuppressWarnings("JavaUtilDate") // Applications hold them.
final class Instants {
  private static final String FORM = "a date and time such as \"2024-05-17T09:30:00Z\"";
  private static final Scale<Instant> TIME_LINE =
      new Scale<>(
          Instant.class,
          Instants::instantOf,
          text -> TimeText.zoned(TimeText.startOf(text)).toInstant(),
          Comparator.<Instant>naturalOrder());

  private Instants() {}

  static TypeAdapter<?> instant() {
    return of(Instant.class, Instant::toString, ZonedDateTime::toInstant);
  }

  static TypeAdapter<?> offsetDateTime() {
    return of(OffsetDateTime.class, OffsetDateTime::toString, ZonedDateTime::toOffsetDateTime);
  }

  static TypeAdapter<?> zonedDateTime() {
    return of(ZonedDateTime.class, ZonedDateTime::toString, time -> time);
  }

  static TypeAdapter<?> date() {
    return of(Date.class, date -> date.toInstant().toString(), time -> Date.from(time.toInstant()));
  }

  static TypeAdapter<?> calendar() {
    return of(Calendar.class, Instants::calendarText, GregorianCalendar::from);
  }

  static TypeAdapter<?> fileTime() {
    return of(
        FileTime.class,
        time -> time.toInstant().toString(),
        time -> FileTime.from(time.toInstant()));
  }

  static <T> TypeAdapter<T> of(
      Class<T> type, Function<T, String> printer, Function<ZonedDateTime, T> converter) {
    return new TimeScalar<>(
        type,
        FORM,
        printer,
        text -> converter.apply(TimeText.zoned(text)),
        TIME_LINE,
        TimeScalar.Fields.ALL);
  }

  private static String calendarText(Calendar calendar) {
    long millis = calendar.getTimeInMillis();
    var offset = ZoneOffset.ofTotalSeconds(calendar.getTimeZone().getOffset(millis) / 1000);
    return Instant.ofEpochMilli(millis).atOffset(offset).toString();
  }

  private static @Nullable Instant instantOf(Object value) {
    Temporal time = Times.of(value);
    return time != null && Times.isInstant(time) ? Instant.from(time) : null;
  }
}
