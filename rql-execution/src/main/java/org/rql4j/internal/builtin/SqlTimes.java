package org.rql4j.internal.builtin;

import static java.util.Objects.requireNonNull;

import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalTime;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.value.TimeText;
import org.rql4j.internal.value.Times;

/**
 * JDBC's subclasses of {@code java.util.Date}. JDBC stores a date or a time of day as an instant in
 * the default time zone, so reading it back in that zone gives the same answer in every zone.
 */
@SuppressWarnings("JavaUtilDate") // Applications hold them.
final class SqlTimes {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private SqlTimes() {}

  static TypeAdapter<?> timestamp() {
    return Instants.of(
        Timestamp.class,
        stamp -> stamp.toInstant().toString(),
        time -> Timestamp.from(time.toInstant()));
  }

  static TypeAdapter<?> date() {
    return new TimeScalar<>(
        Date.class,
        LocalTimes.DATE_FORM,
        date -> date.toLocalDate().toString(),
        text -> Date.valueOf(TimeText.date(text)),
        LocalTimes.CALENDAR.with(Date.class, date -> date.toLocalDate().atStartOfDay()),
        TimeScalar.Fields.ALL);
  }

  static TypeAdapter<?> time() {
    return new TimeScalar<>(
        Time.class,
        LocalTimes.TIME_FORM,
        time -> toLocal(time).toString(),
        text -> toSql(LocalTimes.parseTime(text)),
        LocalTimes.CLOCK.with(Time.class, SqlTimes::toLocal),
        TimeScalar.Fields.CLOCK);
  }

  private static LocalTime toLocal(Time time) {
    return (LocalTime) requireNonNull(Times.of(time));
  }

  @SuppressWarnings("JavaLocalTimeGetNano") // Time.valueOf has the rest of the time.
  private static Time toSql(LocalTime time) {
    return new Time(Time.valueOf(time).getTime() + time.getNano() / NANOS_PER_MILLI);
  }
}
