package org.rql4j.internal.data;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.ErrorValue;

/** The kinds of value that a query tells apart. */
public enum Kind {
  NULL,
  MISSING,
  ERROR,
  BOOL,
  NUMBER,
  STRING,
  /** Written as text but not a string: a date, an id, a path. */
  SCALAR,
  ENUM,
  OBJECT,
  STRUCT,
  LIST,
  MAP,
  ENTRY,
  ROW;

  /** The kind of a class that no adapter or policy can change; null for any other class. */
  public static @Nullable Kind fixedFor(Class<?> type) {
    if (type == String.class) {
      return STRING;
    } else if (type == Boolean.class) {
      return BOOL;
    } else if (type == Integer.class
        || type == Long.class
        || type == Double.class
        || type == Float.class
        || type == Short.class
        || type == Byte.class
        || type == DecimalLiteral.class
        || type == BigDecimal.class
        || type == BigInteger.class) {
      return NUMBER;
    } else if (type == ValueList.class || type == LazyList.class) {
      return LIST;
    } else if (type == ObjectLiteral.class || type == Views.OfMap.class) {
      return MAP;
    } else if (Views.isView(type)) {
      return LIST;
    } else if (type == Row.class) {
      return ROW;
    } else if (type == MapEntry.class) {
      return ENTRY;
    } else if (type == Missing.class) {
      return MISSING;
    }
    return type == ErrorValue.class ? ERROR : null;
  }

  /** Whether this is null, missing or an error. */
  public boolean isNonValue() {
    return this == NULL || this == MISSING || this == ERROR;
  }

  /** Whether this is an object or a struct. */
  public boolean isComposite() {
    return this == OBJECT || this == STRUCT;
  }

  /** Whether this is a list or a map. */
  public boolean isCollection() {
    return this == LIST || this == MAP;
  }
}
