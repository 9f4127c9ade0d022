package org.rql4j.internal.data;

import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;

/**
 * The map or list that a query sees in place of a host's container of another kind. Each read makes
 * a new one, so {@link #identityOf} has to tell whether two are the same.
 */
public sealed interface Container
    permits Views.OfMap, Views.OfList, Views.OfCollection, Views.OfIterable {
  /** The host's own container. */
  Object instance();

  ContainerAdapter<?> adapter();

  /** The instance that a value stands for. */
  static Object identityOf(Object value) {
    return Views.isView(value.getClass()) ? ((Container) value).instance() : value;
  }

  /** Whether it is a map whose keys are all its members, as a JSON object's are. */
  static boolean isRecord(@Nullable Object value) {
    return value instanceof ObjectLiteral
        || (value instanceof Views.OfMap map && map.adapter().holdsRecords());
  }
}
