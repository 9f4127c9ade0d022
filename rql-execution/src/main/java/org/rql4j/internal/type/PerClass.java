package org.rql4j.internal.type;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A cache by class that keeps no class loader alive. A {@link ClassValue} alone would not do: it
 * stores in the class, so a JDK class would hold on to the loader of this library. Classes that
 * outlive this library are therefore kept in a map, and only the others store their own value.
 */
public abstract class PerClass<V> {
  private final Map<Class<?>, V> lasting = new ConcurrentHashMap<>();
  private final ClassValue<V> unloadable =
      new ClassValue<>() {
        @Override
        protected V computeValue(Class<?> type) {
          return compute(type);
        }
      };

  /** Makes the value, which must not refer to this cache. It may run twice in a race. */
  protected abstract V compute(Class<?> type);

  public final V get(Class<?> type) {
    if (!isLasting(type)) {
      return unloadable.get(type);
    }
    V known = lasting.get(type);
    if (known != null) {
      return known;
    }
    V made = compute(type);
    return Objects.requireNonNullElse(lasting.putIfAbsent(type, made), made);
  }

  /** Whether the class lives at least as long as this library does. */
  public static boolean isLasting(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    if (type.isHidden() && !type.isSynthetic()) {
      return false;
    }
    for (ClassLoader own = PerClass.class.getClassLoader(); own != null; own = own.getParent()) {
      if (own == loader) {
        return true;
      }
    }
    return loader == null;
  }
}
