package org.rql4j.internal.value;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.text.NumberText;

/** What a number that travels as a bare {@code double} stands for. */
public final class Form {
  /** A whole number of at most {@link #MAX_WHOLE} in magnitude. */
  public static final int WHOLE = 0;

  public static final int DOUBLE = 1;

  /** A float, cast and not yet widened to its shortest decimal. */
  public static final int FLOAT = 2;

  /** No double can stand for the value: it is too exact, or no number at all. */
  public static final int BOXED = 3;

  /** Up to here a double holds a whole number, and a sum of two, exactly. */
  public static final long MAX_WHOLE = 1_000_000_000_000_000L;

  private Form() {}

  public static int of(@Nullable Object value) {
    if (value instanceof Integer) {
      return WHOLE;
    } else if (value instanceof Double) {
      return DOUBLE;
    } else if (value instanceof Long whole) {
      return fits(whole) ? WHOLE : BOXED;
    } else if (value instanceof Float) {
      return FLOAT;
    } else if (value instanceof DecimalLiteral literal) {
      return literal.isShort() ? DOUBLE : BOXED;
    }
    return value instanceof Short || value instanceof Byte ? WHOLE : BOXED;
  }

  public static boolean fits(long whole) {
    return whole <= MAX_WHOLE && whole >= -MAX_WHOLE;
  }

  /** The number for a form other than {@link #BOXED}. */
  public static Number box(int form, double number) {
    if (form == WHOLE) {
      return (long) number;
    }
    return form == FLOAT ? (Number) (float) number : (Number) number;
  }

  /** The value in any form: the number, or else the one that is boxed already. */
  public static @Nullable Object box(int form, double number, @Nullable Object boxed) {
    return form == BOXED ? boxed : box(form, number);
  }

  /** The double with which arithmetic is done. */
  public static double widen(int form, double number) {
    return form == FLOAT ? NumberText.widen((float) number) : number;
  }
}
