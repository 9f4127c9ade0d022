package org.rql4j.adapter;

import java.lang.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The engine's own operations, for an adapter that holds nested values. If an adapter passes a
 * value of its own type, the next adapter or the built-in rule answers. A kernel is valid only
 * during the call that received it.
 */
public interface Kernel {
  /** Converts by the rules of {@code set}. The outcome is never "declined". */
  <V> Coerced<V> coerce(@Nullable Object value, Class<V> type);

  /** Converts to a generic type by the rules of {@code set}. */
  Coerced<Object> coerce(@Nullable Object value, Type type);

  /** The {@code ==} of a query; null for unknown. */
  @Nullable Boolean equal(@Nullable Object left, @Nullable Object right);

  /** The order of a query, as a comparator gives it; null if the two have none. */
  @Nullable Integer compare(@Nullable Object left, @Nullable Object right);

  /** The value as a cell of a result. */
  @Nullable Object encode(@Nullable Object value);

  /** The elements of an array, collection or other list; null for any other value. */
  @Nullable List<@Nullable Object> elements(@Nullable Object value);
}
