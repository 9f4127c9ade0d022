package org.rql4j.internal.data;

import org.jspecify.annotations.Nullable;
import org.rql4j.result.ErrorValue;

/** No such member or position. Only {@link #VALUE} outlives the lookup that gave it. */
public enum Missing {
  VALUE,
  /** The value has no member of that name, which may earn a warning. */
  NO_MEMBER,
  /** The map has no such key. It reads as null, but {@code has} is false. */
  NO_KEY;

  /** Turns the outcome of a lookup into the value that a query sees. */
  public static @Nullable Object settle(@Nullable Object found) {
    if (found instanceof Missing) {
      return found == NO_KEY ? null : VALUE;
    }
    return found;
  }

  /** Whether it is null, missing or an error. */
  public static boolean isNonValue(@Nullable Object value) {
    return value == null || value instanceof Missing || value instanceof ErrorValue;
  }
}
