package org.rql4j.internal.function;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.text.NumberText;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.NumberArithmetic;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Ordering;

/** Rounding, powers, extremes and trigonometry. */
public final class NumberFunctions {
  private static final int ANGLE_DECIMALS = 12;
  private static final int INVERSE_DECIMALS = 14;
  private static final int MAX_DECIMALS = 400;

  private NumberFunctions() {}

  static Object apply(Builtin function, Object[] arguments) {
    for (Object argument : arguments) {
      if (!Numbers.isNumber(argument)) {
        return Errors.TYPE_MISMATCH;
      }
    }
    if (function == Builtin.PI) {
      return Math.PI;
    }
    var first = (Number) arguments[0];
    int form = Form.of(first);
    if (arguments.length == 1 && form != Form.BOXED) {
      return Form.box(formOf(function, form), unboxed(function, form, first.doubleValue()));
    }
    return switch (function) {
      case ABS -> Numbers.compare(first, (Number) 0) < 0 ? NumberArithmetic.negate(first) : first;
      case FLOOR -> rounded(first, 0, RoundingMode.FLOOR);
      case CEIL -> rounded(first, 0, RoundingMode.CEILING);
      case ROUND -> round(first, arguments.length == 1 ? 0 : arguments[1]);
      case MIN, MAX -> extreme(function == Builtin.MIN ? -1 : 1, arguments);
      case POW -> Math.pow(Numbers.toDouble(first), Numbers.toDouble((Number) arguments[1]));
      case ATAN2 ->
          tidy(
              StrictMath.atan2(Numbers.toDouble(first), Numbers.toDouble((Number) arguments[1])),
              INVERSE_DECIMALS);
      default -> unboxed(function, Form.DOUBLE, first.doubleValue());
    };
  }

  /** A function of one unboxed number. Unlike a switch, these tests fold in a compiled loop. */
  public static double unboxed(Builtin function, int form, double number) {
    if (function == Builtin.ABS) {
      return Math.abs(number);
    }
    double x = Form.widen(form, number);
    if (function == Builtin.FLOOR) {
      return Math.floor(x);
    } else if (function == Builtin.CEIL) {
      return Math.ceil(x);
    } else if (function == Builtin.ROUND) {
      double below = Math.floor(Math.abs(x));
      return Math.copySign(Math.abs(x) - below >= 0.5 ? below + 1 : below, x) + 0.0;
    }
    return function == Builtin.SQRT ? Math.sqrt(x) : ofRarer(function, x);
  }

  /** The form of what {@link #unboxed} gives. */
  public static int formOf(Builtin function, int form) {
    boolean rounds =
        function == Builtin.FLOOR || function == Builtin.CEIL || function == Builtin.ROUND;
    return function == Builtin.ABS || (rounds && form == Form.WHOLE) ? form : Form.DOUBLE;
  }

  private static double ofRarer(Builtin function, double x) {
    return switch (function) {
      case SIN -> tidy(Math.sin(x), ANGLE_DECIMALS);
      case COS -> tidy(Math.cos(x), ANGLE_DECIMALS);
      case TAN -> tidy(Math.tan(x), ANGLE_DECIMALS);
      case ASIN -> tidy(Math.asin(x), INVERSE_DECIMALS);
      case ACOS -> tidy(Math.acos(x), INVERSE_DECIMALS);
      case ATAN -> tidy(Math.atan(x), INVERSE_DECIMALS);
      case RAD -> (x * Math.PI) / 180;
      case DEG -> tidy((x * 180) / Math.PI, ANGLE_DECIMALS);
      default -> throw new IllegalArgumentException(function.text() + " takes no single number");
    };
  }

  private static Object extreme(int sign, Object[] numbers) {
    var best = (Number) numbers[0];
    for (int i = 1; i < numbers.length; i++) {
      int order = Numbers.compare((Number) numbers[i], best);
      if (order == Ordering.UNORDERED) {
        return Double.NaN;
      } else if (Integer.signum(order) == sign) {
        best = (Number) numbers[i];
      }
    }
    return best;
  }

  private static Object round(Number number, Object digits) {
    Long decimals = Numbers.position(digits);
    if (decimals == null) {
      return Errors.TYPE_MISMATCH;
    }
    int bounded = (int) Math.max(-MAX_DECIMALS, Math.min(MAX_DECIMALS, decimals));
    return rounded(number, bounded, RoundingMode.HALF_UP);
  }

  /** Only a boxed number gets here with a mode other than half-up. */
  private static Number rounded(Number number, int decimals, RoundingMode mode) {
    if (!Numbers.isFinite(number) || (Numbers.isLong(number) && decimals >= 0)) {
      return number;
    } else if (Form.of(number) == Form.BOXED || decimals < 0) {
      BigDecimal digits = NumberArithmetic.requireBounded(Numbers.toDecimal(number));
      BigDecimal result = digits.setScale(Math.min(decimals, digits.scale()), mode);
      return number instanceof BigDecimal ? result : Numbers.canonical(result);
    }
    return tidy(Numbers.toDouble(number), decimals);
  }

  /** Rounds the number as it is written to so many decimals, halves away from zero. */
  private static double tidy(double value, int decimals) {
    if (!Double.isFinite(value)) {
      return value;
    }
    double scale = Math.pow(10, decimals);
    double scaled = Math.abs(value) * scale;
    // Away from a half, and with digits to spare, doubles give what decimal arithmetic would.
    if (decimals <= 22 && scaled < 1e13 && Math.abs(scaled - Math.floor(scaled) - 0.5) > 0.01) {
      return Math.copySign(Math.rint(scaled) / scale, value) + 0.0;
    }
    return NumberText.decimal(value).setScale(decimals, RoundingMode.HALF_UP).doubleValue();
  }
}
