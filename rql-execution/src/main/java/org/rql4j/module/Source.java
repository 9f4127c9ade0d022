package org.rql4j.module;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A named starting point for queries. A list, array, map or stream gives its elements; any other
 * value is a single item.
 *
 * @param name one or more names joined by dots
 * @param value read on the thread of each query that names the source, and by schemas and {@code
 *     ref}, so it must be cheap and change nothing; null gives no items
 * @param type the declared type of the value, or of its elements if {@code many}
 */
public record Source(
    String name,
    Supplier<? extends @Nullable Object> value,
    @Nullable Class<?> type,
    boolean many,
    @Nullable String description) {
  public Source {
    requireNonNull(name, "name");
    requireNonNull(value, "value");
  }

  /** A source without declared type or description. */
  public static Source of(String name, Supplier<? extends @Nullable Object> value) {
    return new Source(name, value, null, false, null);
  }

  /** A copy that declares a single value of this type. A JSON object is then one item. */
  public Source ofType(Class<?> type) {
    return new Source(name, value, type, false, description);
  }

  /** A copy that declares a list of this type. */
  public Source listOf(Class<?> type) {
    return new Source(name, value, type, true, description);
  }

  /** A copy with one line for schemas and the guide. */
  public Source describe(String description) {
    return new Source(name, value, type, many, description);
  }
}
