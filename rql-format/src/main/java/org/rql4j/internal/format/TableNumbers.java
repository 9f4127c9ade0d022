package org.rql4j.internal.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.rql4j.internal.text.NumberText;

/** Numbers in a table. Binary fractions lose their noise digits; exact numbers lose nothing. */
final class TableNumbers {
  private static final int DIGITS = 15;
  private static final int LEAST_PLAIN_EXPONENT = -4;
  private static final MathContext ROUNDING = new MathContext(DIGITS, RoundingMode.HALF_EVEN);

  private TableNumbers() {}

  static void append(StringBuilder out, Number number) {
    if (number instanceof Long whole) {
      out.append(whole.longValue());
    } else if (number instanceof Double binary) {
      binary(out, binary);
    } else if (number instanceof BigDecimal decimal) {
      exact(out, decimal.stripTrailingZeros());
    } else {
      out.append(NumberText.of(number));
    }
  }

  private static void exact(StringBuilder out, BigDecimal value) {
    if (value.scale() > 0) {
      decimal(out, value, Integer.MAX_VALUE);
    } else {
      out.append(NumberText.of(value));
    }
  }

  private static void binary(StringBuilder out, double value) {
    if (!Double.isFinite(value) || (Math.abs(value) < 1e15 && value == (long) value)) {
      out.append(NumberText.of(value));
      return;
    }
    int start = out.length();
    out.append(value);
    // Most values print short and without an exponent, and are done.
    if (out.length() - start > DIGITS + 1 || out.indexOf("E", start) >= 0) {
      out.setLength(start);
      decimal(out, new BigDecimal(value).round(ROUNDING).stripTrailingZeros(), DIGITS - 1);
    }
  }

  private static void decimal(StringBuilder out, BigDecimal value, int greatestPlainExponent) {
    int exponent = value.precision() - value.scale() - 1;
    if (exponent >= LEAST_PLAIN_EXPONENT && exponent <= greatestPlainExponent) {
      out.append(value.toPlainString());
    } else {
      out.append(value.scaleByPowerOfTen(-exponent).toPlainString());
      out.append(exponent < 0 ? "E-" : "E+").append(Math.abs(exponent) < 10 ? "0" : "");
      out.append(Math.abs(exponent));
    }
  }
}
