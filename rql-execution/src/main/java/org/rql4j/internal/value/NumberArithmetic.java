package org.rql4j.internal.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Errors;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** The five operators on two numbers: in doubles where those are exact enough, else in decimal. */
public final class NumberArithmetic {
  /** The most digits that exact arithmetic works with, the zeros of an exponent included. */
  private static final int MAX_DIGITS = 10_000;

  private NumberArithmetic() {}

  /** The operator on doubles. A zero divisor is the caller's concern. */
  public static double onDoubles(Operator operator, double left, double right) {
    if (operator == Operator.ADD) {
      return left + right;
    } else if (operator == Operator.SUBTRACT) {
      return left - right;
    } else if (operator == Operator.MULTIPLY) {
      return left * right;
    }
    return operator == Operator.DIVIDE ? left / right : left % right;
  }

  /** The operator on two unboxed numbers. The result counts only if {@link #formOf} says so. */
  public static double unboxed(Operator operator, int leftForm, double a, int rightForm, double b) {
    if (operator == Operator.REMAINDER && leftForm == Form.WHOLE && rightForm == Form.WHOLE) {
      // The remainder of longs is many times faster than that of doubles.
      return b == 0 ? 0 : (double) ((long) a % (long) b);
    }
    return onDoubles(operator, Form.widen(leftForm, a), Form.widen(rightForm, b));
  }

  /** The form of what {@link #unboxed} gave; boxed if the operation must be done on objects. */
  public static int formOf(
      Operator operator, int leftForm, int rightForm, double b, double result) {
    if (leftForm == Form.BOXED || rightForm == Form.BOXED || (divides(operator) && b == 0)) {
      return Form.BOXED;
    } else if (leftForm != Form.WHOLE || rightForm != Form.WHOLE || operator == Operator.DIVIDE) {
      return Form.DOUBLE;
    }
    return Math.abs(result) <= Form.MAX_WHOLE ? Form.WHOLE : Form.BOXED;
  }

  private static boolean divides(Operator operator) {
    return operator == Operator.DIVIDE || operator == Operator.REMAINDER;
  }

  /** A number, or the error value for a zero divisor. */
  public static Object apply(Operator operator, Number left, Number right) {
    if (Numbers.isLong(left) && Numbers.isLong(right)) {
      return onLongs(operator, left.longValue(), right.longValue());
    } else if (divides(operator) && isZero(right)) {
      return Errors.DIV_BY_ZERO;
    }
    boolean exact = Numbers.isExact(left) || Numbers.isExact(right);
    if (exact && Numbers.isFinite(left) && Numbers.isFinite(right)) {
      BigDecimal result = onDecimals(operator, Numbers.toDecimal(left), Numbers.toDecimal(right));
      boolean decimal = left instanceof BigDecimal || right instanceof BigDecimal;
      return decimal || result.scale() != 0 ? result : Numbers.narrow(result.toBigInteger());
    }
    return onDoubles(operator, Numbers.toDouble(left), Numbers.toDouble(right));
  }

  public static Number negate(Number number) {
    if (number instanceof DecimalLiteral literal) {
      return new DecimalLiteral(literal.digits().negate());
    } else if (number instanceof Float single) {
      return -single;
    }
    return (Number) apply(Operator.MULTIPLY, number, -1L);
  }

  private static boolean isZero(Number number) {
    return number instanceof BigDecimal decimal ? decimal.signum() == 0 : number.doubleValue() == 0;
  }

  /** A number, or the error value for a zero divisor. */
  public static Object onLongs(Operator operator, long left, long right) {
    if (divides(operator) && right == 0) {
      return Errors.DIV_BY_ZERO;
    } else if (operator == Operator.REMAINDER) {
      return left % right;
    } else if (operator == Operator.DIVIDE && left % right != 0) {
      return Form.fits(left) && Form.fits(right)
          ? (Number) ((double) left / right)
          : onDecimals(operator, BigDecimal.valueOf(left), BigDecimal.valueOf(right));
    }
    double estimate = onDoubles(operator, (double) left, (double) right);
    if (Math.abs(estimate) > 9.2e18) {
      BigDecimal wide = onDecimals(operator, BigDecimal.valueOf(left), BigDecimal.valueOf(right));
      return Numbers.narrow(wide.toBigInteger());
    } else if (operator == Operator.ADD) {
      return left + right;
    } else if (operator == Operator.SUBTRACT) {
      return left - right;
    }
    return operator == Operator.MULTIPLY ? left * right : left / right;
  }

  static BigDecimal onDecimals(Operator operator, BigDecimal left, BigDecimal right) {
    requireBounded(left);
    requireBounded(right);
    return switch (operator) {
      case ADD -> left.add(right);
      case SUBTRACT -> left.subtract(right);
      case MULTIPLY -> left.multiply(right);
      case DIVIDE ->
          left.divide(
              right, new MathContext(Math.max(34, left.precision()), RoundingMode.HALF_EVEN));
      default -> left.remainder(right);
    };
  }

  /** Ends the statement if working with this number would take unbounded time. */
  public static BigDecimal requireBounded(BigDecimal number) {
    if (Math.abs((long) number.scale()) > MAX_DIGITS
        || number.unscaledValue().bitLength() > MAX_DIGITS * 10 / 3) {
      throw new RqlException(
          Code.BUDGET_EXCEEDED,
          "a number has more than " + MAX_DIGITS + " digits (the limit of exact arithmetic)");
    }
    return number;
  }
}
