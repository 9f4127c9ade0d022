package org.rql4j.adapter;

import org.jspecify.annotations.Nullable;

/** Supplies adapters on demand, so that a library's classes load only when a query meets them. */
@FunctionalInterface
public interface AdapterFactory {
  /**
   * The adapter for exactly this class or interface, if any. It is asked about each supertype of a
   * type that a query meets, possibly more than once and by several threads at a time.
   */
  @Nullable TypeAdapter<?> adapterFor(Class<?> type);
}
