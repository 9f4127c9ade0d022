package org.rql4j.internal.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Predicate;

/** Numbers as decimal digits. The answers are the same on every JDK and in every locale. */
public final class NumberText {
  /** No two decimals of this many digits denote the same normal double. */
  private static final int DISTINCT_DIGITS = 15;

  private static final int LEAST_PLAIN_EXPONENT = -7;
  private static final int GREATEST_PLAIN_EXPONENT = 20;
  private static final int FLOAT_FRACTION_BITS = 23;

  /** A float's 24 bits times ten to this power still fit in a double. */
  private static final int EXACT_SCALING = 12;

  /** Every power of ten that a double holds exactly. */
  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  private NumberText() {}

  /**
   * The fewest digits that read back as {@code value}: {@code 3}, {@code 0.1}, and below 1e-7 or
   * from 1e21 on {@code 1.5E+300}. Negative zero is {@code 0}; values that are not finite are
   * {@code NaN}, {@code Infinity} and {@code -Infinity}.
   */
  public static String of(double value) {
    if (Math.abs(value) < 1e15 && value == (long) value) {
      return Long.toString((long) value);
    }
    return Double.isFinite(value) ? layOut(decimal(value)) : Double.toString(value);
  }

  /** As {@link #of(double)}, with the fewest digits that read back as this float. */
  public static String of(float value) {
    return of(widen(value));
  }

  /** Every digit. Without this overload a {@code long} would be rounded to a float. */
  public static String of(long value) {
    return Long.toString(value);
  }

  /**
   * As {@link #of(double)}, but a {@link Float} in its own precision, and integers and a {@link
   * BigDecimal} with every digit that counts.
   */
  public static String of(Number value) {
    if (value instanceof Long || value instanceof Integer || value instanceof BigInteger) {
      return value.toString();
    }
    if (value instanceof BigDecimal decimal) {
      return layOut(decimal.stripTrailingZeros());
    }
    return of(value instanceof Float ? widen(value.floatValue()) : value.doubleValue());
  }

  /** The shortest decimal that reads back as the finite {@code value}; of several, the nearest. */
  public static BigDecimal decimal(double value) {
    boolean normal = Math.abs(value) >= Double.MIN_NORMAL;
    // Before JDK 19 these digits read back, but can be too many.
    BigDecimal printed = BigDecimal.valueOf(value).stripTrailingZeros();
    if (normal && printed.precision() <= DISTINCT_DIGITS) {
      return printed;
    }
    return shortest(value, normal ? DISTINCT_DIGITS : 1, digits -> digits.doubleValue() == value);
  }

  /**
   * The double that a float's shortest decimal denotes: 9.95 for {@code 9.95f}, where a cast gives
   * 9.949999809265137. It allocates nothing for nearly all floats between 1e-15 and 1e28.
   */
  public static double widen(float value) {
    int lastBit = Math.getExponent(value) - FLOAT_FRACTION_BITS;
    if (lastBit <= 0 && value == (int) value) {
      return value;
    }
    // With this many places, -floor(lastBit * log10(2)), decimals lie closer together than floats.
    // With one fewer, at most one decimal reads back as the float, and every shorter one is that.
    int places = -((lastBit * 315_653) >> 20);
    if (places < POWERS_OF_TEN.length && 1 - places < POWERS_OF_TEN.length) {
      double shorter = unscale(Math.rint(scale(value, places - 1)), places - 1);
      if ((float) shorter == value) {
        return shorter;
      }
      double scaled = scale(value, places);
      double digits = Math.rint(scaled);
      double longer = unscale(digits, places);
      boolean exact = places >= 0 && places <= EXACT_SCALING;
      if ((float) longer == value && (exact || Math.abs(scaled - digits) != 0.5)) {
        return longer;
      }
    }
    return widenBySearch(value);
  }

  /** The double nearest to {@code value} rounded to so many digits, halves to the even digit. */
  public static double roundSignificant(double value, int digits) {
    if (value == 0 || !Double.isFinite(value)) {
      return value;
    }
    double rounded = round(new BigDecimal(value), digits, RoundingMode.HALF_EVEN).doubleValue();
    return Double.isFinite(rounded) ? rounded : value;
  }

  private static double scale(double value, int places) {
    return places >= 0 ? value * POWERS_OF_TEN[places] : value / POWERS_OF_TEN[-places];
  }

  private static double unscale(double digits, int places) {
    return scale(digits, -places);
  }

  private static double widenBySearch(float value) {
    if (value == 0 || !Float.isFinite(value)) {
      return value;
    }
    return shortest(value, 1, digits -> Float.parseFloat(digits.toString()) == value).doubleValue();
  }

  private static BigDecimal shortest(double value, int fewest, Predicate<BigDecimal> readsBack) {
    var exact = new BigDecimal(value);
    for (int digits = fewest; ; digits++) {
      BigDecimal nearest = round(exact, digits, RoundingMode.HALF_EVEN);
      if (readsBack.test(nearest)) {
        return nearest.stripTrailingZeros();
      }
      // A power of two has twice as much room above it as below.
      BigDecimal above = round(exact, digits, RoundingMode.UP);
      if (above.compareTo(nearest) != 0 && readsBack.test(above)) {
        return above.stripTrailingZeros();
      }
    }
  }

  private static BigDecimal round(BigDecimal value, int digits, RoundingMode mode) {
    return value.round(new MathContext(digits, mode));
  }

  private static String layOut(BigDecimal value) {
    long exponent = (long) value.precision() - value.scale() - 1;
    boolean plain = exponent >= LEAST_PLAIN_EXPONENT && exponent <= GREATEST_PLAIN_EXPONENT;
    return plain ? value.toPlainString() : value.toString();
  }
}
