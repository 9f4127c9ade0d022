package org.rql4j.internal.value;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.text.NumberText;
import org.rql4j.plan.Operator;

/** Converts and orders numbers of any Java type without losing a digit. */
public final class Numbers {
  private static final int MAX_WHOLE_LITERAL_DIGITS = 40;

  private Numbers() {}

  /** Whether the value is a number to a query. An application's own {@link Number} is not. */
  public static boolean isNumber(@Nullable Object value) {
    return value instanceof Number && Kind.fixedFor(value.getClass()) == Kind.NUMBER;
  }

  /** The value of a number that was written in a query. */
  public static Number literal(BigDecimal digits) {
    boolean whole =
        digits.scale() <= 0 && digits.precision() - digits.scale() <= MAX_WHOLE_LITERAL_DIGITS;
    if (whole && digits.scale() == 0 && digits.precision() < 19) {
      return digits.longValue();
    }
    return whole ? narrow(digits.toBigInteger()) : new DecimalLiteral(digits);
  }

  public static Number narrow(BigInteger whole) {
    return whole.bitLength() < Long.SIZE ? (Number) whole.longValue() : whole;
  }

  /** Whether it is a {@code long} or a smaller integer type. */
  public static boolean isLong(Object number) {
    return number instanceof Integer
        || number instanceof Long
        || number instanceof Short
        || number instanceof Byte;
  }

  /** Whether it has to be computed with in decimal, because a double could lose digits of it. */
  static boolean isExact(Number number) {
    return number instanceof BigDecimal
        || number instanceof BigInteger
        || (number instanceof Long whole && !Form.fits(whole));
  }

  public static boolean isFinite(Number number) {
    return !(number instanceof Double || number instanceof Float)
        || Double.isFinite(number.doubleValue());
  }

  /** A float counts as its shortest decimal. */
  public static double toDouble(Number number) {
    return number instanceof Float single ? NumberText.widen(single) : number.doubleValue();
  }

  /** All digits of a finite number; of a float or double, the fewest that denote it. */
  public static BigDecimal toDecimal(Number number) {
    if (number instanceof BigDecimal decimal) {
      return decimal;
    } else if (number instanceof DecimalLiteral literal) {
      return literal.digits();
    } else if (number instanceof BigInteger whole) {
      return new BigDecimal(whole);
    }
    return isLong(number)
        ? BigDecimal.valueOf(number.longValue())
        : NumberText.decimal(toDouble(number));
  }

  /** A whole number as a position, clamped to the range of {@code long}; null for anything else. */
  public static @Nullable Long position(@Nullable Object value) {
    if (!isNumber(value)) {
      return null;
    }
    double number = ((Number) requireNonNull(value)).doubleValue();
    return number == Math.rint(number) && !Double.isInfinite(number) ? (long) number : null;
  }

  /** As a comparator, or {@link Ordering#UNORDERED} if either is NaN. */
  public static int compare(Number left, Number right) {
    if (isLong(left) && isLong(right)) {
      return Long.compare(left.longValue(), right.longValue());
    } else if (left instanceof BigDecimal decimal && isFinite(right)) {
      return decimal.compareTo(toDecimal(right));
    }
    boolean longLiteral = Form.of(left) == Form.BOXED || Form.of(right) == Form.BOXED;
    boolean decimal =
        right instanceof BigDecimal
            || (!isFloat(left, right) && (isExact(left) || isExact(right)))
            || (longLiteral && (isLong(left) || isLong(right)) && !isFloat(left, right));
    if (decimal && isFinite(left) && isFinite(right)) {
      return toDecimal(left).compareTo(toDecimal(right));
    }
    return isFloat(left, right)
        ? compare(left.floatValue(), right.floatValue())
        : compare(left.doubleValue(), right.doubleValue());
  }

  private static boolean isFloat(Number left, Number right) {
    return left instanceof Float || right instanceof Float;
  }

  /** As a comparator, or {@link Ordering#UNORDERED} if either is NaN. Both zeros are equal. */
  public static int compare(double left, double right) {
    return left < right ? -1 : left > right ? 1 : left == right ? 0 : Ordering.UNORDERED;
  }

  /** Whether a comparison holds of two unboxed numbers. With a float it is made in floats. */
  public static boolean holds(Operator operator, int leftForm, double a, int rightForm, double b) {
    boolean single = leftForm == Form.FLOAT || rightForm == Form.FLOAT;
    return single ? holds(operator, (float) a, (float) b) : holds(operator, a, b);
  }

  private static boolean holds(Operator operator, double left, double right) {
    if (operator == Operator.LT) {
      return left < right;
    } else if (operator == Operator.GT) {
      return left > right;
    } else if (operator == Operator.LE) {
      return left <= right;
    } else if (operator == Operator.GE) {
      return left >= right;
    }
    return operator == Operator.EQ ? left == right : left != right;
  }

  /** One representation for each value: a Long, else a Double if that is exact, else a decimal. */
  public static Number canonical(Number number) {
    if (isLong(number)) {
      return number instanceof Long ? number : (Number) number.longValue();
    }
    double approximate = toDouble(number);
    if (!isExact(number)) {
      if (approximate != Math.rint(approximate) || Math.abs(approximate) >= 0x1p63) {
        return approximate;
      }
      return Form.fits((long) approximate)
          ? (long) approximate
          : NumberText.decimal(approximate).longValue();
    }
    BigDecimal digits = toDecimal(number).stripTrailingZeros();
    if (digits.scale() <= 0
        && Math.abs(approximate) <= 0x1p63
        && narrow(digits.toBigInteger()) instanceof Long whole) {
      return whole;
    }
    boolean exact =
        Double.isFinite(approximate) && NumberText.decimal(approximate).compareTo(digits) == 0;
    return exact ? (Number) approximate : digits;
  }

  /** The shortest text that keeps the value. */
  public static String text(Number number) {
    return NumberText.of(number instanceof DecimalLiteral ? (Number) number.doubleValue() : number);
  }
}
