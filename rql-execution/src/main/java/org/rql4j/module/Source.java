package org.rql4j.module;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A named starting point for queries. A list, array, map or stream gives its elements, and any
 * other value is a single item. Immutable.
 */
public final class Source {
  private final String name;
  private final Supplier<? extends @Nullable Object> value;
  private final @Nullable Class<?> type;
  private final boolean many;
  private final @Nullable String description;

  private Source(
      String name,
      Supplier<? extends @Nullable Object> value,
      @Nullable Class<?> type,
      boolean many,
      @Nullable String description) {
    this.name = requireNonNull(name, "name");
    this.value = requireNonNull(value, "value");
    this.type = type;
    this.many = many;
    this.description = description;
  }

  /**
   * A source without a declared type or a description.
   *
   * @param name one or more names joined by dots
   * @param value is called on the thread of each query that names the source, and also by schemas
   *     and {@code ref}, so it must be cheap and change nothing. A null value gives no items.
   */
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

  /** A copy with a one-line description for schemas and the guide. */
  public Source describe(String description) {
    return new Source(name, value, type, many, description);
  }

  /** A copy that gets its value from another supplier. */
  public Source withValue(Supplier<? extends @Nullable Object> value) {
    return new Source(name, value, type, many, description);
  }

  /** The name by which queries start from it. */
  public String name() {
    return name;
  }

  /** The supplier of its value. */
  public Supplier<? extends @Nullable Object> value() {
    return value;
  }

  /** The declared type of the value, or of its elements if {@link #many()} is true. */
  public @Nullable Class<?> type() {
    return type;
  }

  /** Whether it was declared with {@link #listOf}. */
  public boolean many() {
    return many;
  }

  /** See {@link #describe}. */
  public @Nullable String description() {
    return description;
  }
}
