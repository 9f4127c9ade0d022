package org.rql4j.adapter;

import org.jspecify.annotations.Nullable;

/** The outcome of converting a query's value to a Java type. */
public sealed interface Coerced<T> {
  /** The conversion worked. */
  static <T> Coerced<T> to(@Nullable T value) {
    return new Converted<>(value);
  }

  /** The value is wrong for the type. The reason should say what would be accepted. */
  static <T> Coerced<T> refused(String reason) {
    return new Refused<>(reason);
  }

  /** No opinion: the next adapter or the built-in rule decides. */
  static <T> Coerced<T> declined() {
    return new Declined<>();
  }

  /** See {@link #to}. */
  record Converted<T>(@Nullable T value) implements Coerced<T> {}

  /** See {@link #refused}. */
  record Refused<T>(String reason) implements Coerced<T> {}

  /** See {@link #declined}. */
  record Declined<T>() implements Coerced<T> {}
}
