package org.rql4j.internal.builtin;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.CalendarDuration;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.NumberArithmetic;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.TimeText;
import org.rql4j.internal.value.Times;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/** The arithmetic operators on times and durations. */
final class TimeArithmetic {
  private static final ErrorValue OUT_OF_RANGE =
      new ErrorValue(Code.TYPE_MISMATCH, "the time or duration is out of range");
  private static final ErrorValue NO_UNIT =
      new ErrorValue(
          Code.TYPE_MISMATCH,
          "a number is not a duration; write millis(n), seconds(n), minutes(n), hours(n) or days(n)");
  private static final ErrorValue NO_TIME =
      new ErrorValue(Code.TYPE_MISMATCH, "text is not a time; read it with time(x)");
  private static final ErrorValue NO_DAYS =
      new ErrorValue(
          Code.TYPE_MISMATCH,
          "months need a calendar; give the instant a zone with zoned(x, \"Europe/Oslo\")");

  private TimeArithmetic() {}

  /** Null if the operator means nothing for these two. */
  static @Nullable Object apply(Object left, Operator operator, Object right) {
    try {
      boolean additive = operator == Operator.ADD || operator == Operator.SUBTRACT;
      return additive ? add(left, operator == Operator.ADD, right) : scale(left, operator, right);
    } catch (ArithmeticException | DateTimeException e) {
      return OUT_OF_RANGE;
    }
  }

  private static @Nullable Object add(Object left, boolean plus, Object right) {
    Temporal first = Times.of(left);
    Temporal second = Times.of(right);
    if (left instanceof String || right instanceof String) {
      String text = (String) (left instanceof String ? left : right);
      if (first != null || second != null) {
        refuseDurationText(text);
      }
      // A duration after a time in text, as JSON has it, would be joined to it.
      return !plus
              || (Times.lengthOf(left instanceof String ? right : left) != null && isTime(text))
          ? NO_TIME
          : null;
    } else if (Numbers.isNumber(left) || Numbers.isNumber(right)) {
      return NO_UNIT;
    } else if (first != null && second != null) {
      return plus ? null : between(second, first);
    } else if (first != null) {
      return shift(first, right, plus ? 1 : -1);
    } else if (second != null) {
      return plus ? shift(second, left, 1) : null;
    }
    CalendarDuration a = split(left);
    CalendarDuration b = split(right);
    long sign = plus ? 1 : -1;
    return a == null || b == null
        ? null
        : CalendarDuration.of(
            a.days() + sign * b.days(), a.rest().plus(b.rest().multipliedBy(sign)));
  }

  private static boolean isTime(String text) {
    try {
      return !text.isEmpty() && Character.isDigit(text.charAt(0)) && TimeText.any(text) != null;
    } catch (DateTimeException e) {
      return false;
    }
  }

  private static void refuseDurationText(String text) {
    String call = Amounts.asCall(text);
    if (call != null) {
      throw new RqlException(
          Code.TYPE_MISMATCH,
          "a time and the text "
              + Unparser.quote(text)
              + " cannot be added: a duration is not written as text",
          "write `" + call + "`; to join the two as text, use `text(x)` for the time");
    }
  }

  private static @Nullable CalendarDuration split(Object amount) {
    return amount instanceof CalendarDuration days
        ? days
        : amount instanceof Duration exact ? new CalendarDuration(0, exact) : null;
  }

  private static @Nullable Object shift(Temporal time, Object amount, int sign) {
    if (amount instanceof Period period) {
      return time instanceof Instant && period.toTotalMonths() != 0
          ? NO_DAYS
          : time.plus(period.normalized().multipliedBy(sign));
    }
    CalendarDuration parts = split(amount);
    if (parts == null) {
      return null;
    } else if (time instanceof ZonedDateTime zoned) {
      return zoned.plusDays(sign * parts.days()).plus(parts.rest().multipliedBy(sign));
    }
    Duration length = parts.length().multipliedBy(sign);
    if (time instanceof LocalDate date) {
      return length.equals(Duration.ofDays(length.toDays()))
          ? date.plusDays(length.toDays())
          : date.atStartOfDay().plus(length);
    }
    return time.plus(length);
  }

  private static @Nullable Object between(Temporal start, Temporal end) {
    Times.requireSameKind(start, end);
    if (Times.isInstant(start) && Times.isInstant(end)) {
      return Duration.between(Instant.from(start), Instant.from(end));
    } else if (start instanceof LocalDate && end instanceof LocalDate) {
      return CalendarDuration.of(ChronoUnit.DAYS.between(start, end), Duration.ZERO);
    } else if (Times.isLocal(start) && Times.isLocal(end)) {
      return Duration.between(Times.shown(start), Times.shown(end));
    }
    return start.getClass() == end.getClass() ? Duration.between(start, end) : null;
  }

  private static @Nullable Object scale(Object left, Operator operator, Object right) {
    if (operator == Operator.MULTIPLY && Numbers.isNumber(left)) {
      return split(right) == null ? null : scale(right, operator, left);
    }
    CalendarDuration amount = split(left);
    if (amount == null) {
      return null;
    }
    BigDecimal seconds = Times.secondsOf(amount.length());
    Duration divisor = Times.lengthOf(right);
    if (divisor != null && operator != Operator.MULTIPLY) {
      if (divisor.isZero()) {
        return Errors.DIV_BY_ZERO;
      }
      return operator == Operator.REMAINDER
          ? Times.ofSeconds(seconds.remainder(Times.secondsOf(divisor)))
          : ratio(seconds, Times.secondsOf(divisor));
    }
    if (!(right instanceof Number number)
        || !Numbers.isNumber(number)
        || !Numbers.isFinite(number)
        || operator == Operator.REMAINDER) {
      return null;
    }
    if (operator == Operator.MULTIPLY && Numbers.canonical(number) instanceof Long times) {
      return CalendarDuration.of(
          Math.multiplyExact(amount.days(), times), amount.rest().multipliedBy(times));
    }
    Object result = NumberArithmetic.apply(operator, seconds, number);
    return result instanceof BigDecimal scaled ? Times.ofSeconds(scaled) : result;
  }

  /** A whole number where it is one, and otherwise a double, as for any two numbers. */
  private static Number ratio(BigDecimal dividend, BigDecimal divisor) {
    BigDecimal[] whole = dividend.divideAndRemainder(divisor);
    return whole[1].signum() == 0
        ? Numbers.narrow(whole[0].toBigInteger())
        : (Number) dividend.divide(divisor, MathContext.DECIMAL128).doubleValue();
  }
}
