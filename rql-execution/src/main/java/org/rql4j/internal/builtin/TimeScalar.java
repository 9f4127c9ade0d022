package org.rql4j.internal.builtin;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.internal.value.Times;
import org.rql4j.plan.Operator;

/**
 * A time, which has the parts of a calendar and a clock as members and takes part in arithmetic.
 */
final class TimeScalar<T, K> extends JdkScalar<T, K> {
  /** Which members it adds. */
  enum Fields {
    /** Those of a calendar and a clock. */
    ALL,
    CLOCK,
    /** None, for a duration. */
    NONE
  }

  private final Fields fields;

  TimeScalar(
      Class<T> type,
      String form,
      Function<T, String> printer,
      Function<String, T> parser,
      Scale<K> scale,
      Fields fields) {
    super(type, form, printer, parser, scale);
    this.fields = fields;
  }

  @Override
  public void members(MemberTable<T> members) {
    if (fields == Fields.ALL) {
      members.add("year", int.class, time -> shown(time).getYear());
      members.add("month", int.class, time -> shown(time).getMonthValue());
      members.add("day", int.class, time -> shown(time).getDayOfMonth());
    }
    if (fields != Fields.NONE) {
      members.add("hour", int.class, time -> clock(time).getHour());
      members.add("minute", int.class, time -> clock(time).getMinute());
      members.add("second", int.class, time -> clock(time).getSecond());
    }
    if (fields == Fields.ALL) {
      members.add("dayOfWeek", DayOfWeek.class, time -> shown(time).getDayOfWeek());
      members.add("date", LocalDate.class, time -> shown(time).toLocalDate());
      members.add("epochMillis", long.class, TimeScalar::epochMillis);
    } else if (fields == Fields.CLOCK) {
      // A java.sql.Time is a Date to Java, and has been given that one's members.
      members.hideIf((name, type) -> !List.of("hour", "minute", "second").contains(name));
    }
  }

  private static LocalDateTime shown(Object time) {
    return Times.shown(requireNonNull(Times.of(time)));
  }

  private static LocalTime clock(Object value) {
    Temporal time = requireNonNull(Times.of(value));
    return time instanceof Instant || time instanceof LocalDate
        ? Times.shown(time).toLocalTime()
        : LocalTime.from(time);
  }

  private static long epochMillis(Object value) {
    Temporal time = requireNonNull(Times.of(value));
    return (Times.isLocal(time) ? Times.shown(time).toInstant(ZoneOffset.UTC) : Instant.from(time))
        .toEpochMilli();
  }

  @Override
  public @Nullable Object calculate(Object left, Operator operator, Object right) {
    return TimeArithmetic.apply(left, operator, right);
  }
}
