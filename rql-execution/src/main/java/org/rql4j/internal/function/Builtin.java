package org.rql4j.internal.function;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.run.Run;

/** The core functions: their names, how many arguments they take, and who computes them. */
public enum Builtin {
  HAS(Family.FORM, 1, 1),
  IS_NULL(Family.FORM, 1, 1),
  COALESCE(Family.FORM, 1, Builtin.ANY),
  IF(Family.FORM, 3, 3),
  REF(Family.FORM, 1, Builtin.ANY),
  RANGE(Family.FORM, 2, 3),
  CONTAINS(Family.TEXT, 2, 2),
  STARTS_WITH(Family.TEXT, 2, 2),
  ENDS_WITH(Family.TEXT, 2, 2),
  MATCHES(Family.TEXT, 2, 2),
  LEN(Family.LIST, 1, 1),
  APPEND(Family.LIST, 2, Builtin.ANY),
  INSERT(Family.LIST, 3, 3),
  REMOVE_AT(Family.LIST, 2, 2),
  WITHOUT(Family.LIST, 2, 2),
  ABS(Family.NUMBER, 1, 1),
  FLOOR(Family.NUMBER, 1, 1),
  CEIL(Family.NUMBER, 1, 1),
  ROUND(Family.NUMBER, 1, 2),
  SQRT(Family.NUMBER, 1, 1),
  POW(Family.NUMBER, 2, 2),
  MIN(Family.NUMBER, 2, Builtin.ANY),
  MAX(Family.NUMBER, 2, Builtin.ANY),
  SIN(Family.NUMBER, 1, 1),
  COS(Family.NUMBER, 1, 1),
  TAN(Family.NUMBER, 1, 1),
  ASIN(Family.NUMBER, 1, 1),
  ACOS(Family.NUMBER, 1, 1),
  ATAN(Family.NUMBER, 1, 1),
  ATAN2(Family.NUMBER, 2, 2),
  PI(Family.NUMBER, 0, 0),
  RAD(Family.NUMBER, 1, 1),
  DEG(Family.NUMBER, 1, 1),
  LOWER(Family.TEXT, 1, 1),
  UPPER(Family.TEXT, 1, 1),
  REPLACE(Family.TEXT, 3, 3),
  REPLACE_REGEX(Family.TEXT, 3, 3),
  SUBSTRING(Family.TEXT, 2, 3),
  SPLIT(Family.TEXT, 2, 2),
  TRIM(Family.TEXT, 1, 1),
  PAD(Family.TEXT, 2, 3),
  LENGTH(Family.VECTOR, 1, 1),
  MAGNITUDE(Family.VECTOR, 1, 1),
  NORMALIZE(Family.VECTOR, 1, 1),
  DISTANCE(Family.VECTOR, 2, 2),
  DOT(Family.VECTOR, 2, 2),
  LERP(Family.VECTOR, 3, 3),
  NUMBER(Family.CONVERSION, 1, 1),
  TEXT(Family.CONVERSION, 1, 1),
  JOIN(Family.CONVERSION, 1, 2),
  NOW(Family.FORM, 0, 0),
  MILLIS(Family.TIME, 1, 1),
  SECONDS(Family.TIME, 1, 1),
  MINUTES(Family.TIME, 1, 1),
  HOURS(Family.TIME, 1, 1),
  DAYS(Family.TIME, 1, 1),
  TIME(Family.TIME, 1, 2),
  ZONED(Family.TIME, 2, 2),
  TRUNC(Family.TIME, 2, 2);

  /** As the most arguments: any number of them. */
  public static final int ANY = Integer.MAX_VALUE;

  private static final Map<String, Builtin> BY_NAME = new LinkedHashMap<>();

  static {
    for (Builtin function : values()) {
      BY_NAME.put(function.text, function);
    }
  }

  private enum Family {
    /** It decides which arguments are evaluated, or needs more than their values. */
    FORM,
    LIST,
    NUMBER,
    TEXT,
    VECTOR,
    CONVERSION,
    TIME
  }

  private final String text = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final Family family;
  private final int least;
  private final int most;

  Builtin(Family family, int least, int most) {
    this.family = family;
    this.least = least;
    this.most = most;
  }

  public static @Nullable Builtin named(String name) {
    return BY_NAME.get(name.toLowerCase(Locale.ROOT));
  }

  public static Set<String> names() {
    return Collections.unmodifiableSet(BY_NAME.keySet());
  }

  public String text() {
    return text;
  }

  public int least() {
    return least;
  }

  public int most() {
    return most;
  }

  /** Whether {@code x.name(…)} calls it with {@code x} as the first argument. */
  public boolean isMethod() {
    return switch (family) {
      case TEXT, VECTOR, CONVERSION -> true;
      case NUMBER -> least == 1;
      case LIST -> this == LEN;
      case TIME -> most == 2;
      case FORM -> false;
    };
  }

  /** Whether it takes a number, where it is given one argument. */
  public boolean isNumeric() {
    return family == Family.NUMBER;
  }

  /** Whether it makes or changes a time or a duration. */
  public boolean isOfTime() {
    return family == Family.TIME;
  }

  /** The result for evaluated arguments, of a function that needs only those. */
  public @Nullable Object apply(Run run, @Nullable Object[] arguments) {
    if (family == Family.LIST) {
      return ListFunctions.apply(run, this, arguments);
    }
    int absent = firstNonValue(arguments);
    if (absent >= 0) {
      return arguments[absent];
    }
    @SuppressWarnings("NullAway") // None of them is null.
    Object[] values = arguments;
    return switch (family) {
      case NUMBER -> {
        Object ofTimes =
            values.length == 0 || values[0] instanceof Number
                ? null
                : TimeFunctions.likeNumbers(run, this, values);
        yield ofTimes != null ? ofTimes : NumberFunctions.apply(this, values);
      }
      case TIME -> TimeFunctions.apply(run, this, values);
      case TEXT -> TextFunctions.apply(run, this, values);
      case CONVERSION -> Conversions.apply(run, this, values);
      default -> VectorFunctions.apply(run, this, values);
    };
  }

  /** The position of the first argument that is null, missing or an error; else -1. */
  public static int firstNonValue(@Nullable Object[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      if (Missing.isNonValue(arguments[i])) {
        return i;
      }
    }
    return -1;
  }
}
