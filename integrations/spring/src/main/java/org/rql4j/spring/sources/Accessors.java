package org.rql4j.spring.sources;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/**
 * Calls public methods by name, for classes that are alike but share no type, and for those that
 * differ between the versions of Spring.
 */
final class Accessors {
  private Accessors() {}

  /** Follows a chain of methods without parameters; null if one is missing or gives null. */
  static @Nullable Object read(@Nullable Object start, String... methods) {
    Object value = start;
    for (String name : methods) {
      Method method = value == null ? null : find(value, name);
      value = method == null ? null : ReflectionUtils.invokeMethod(method, value);
    }
    return value;
  }

  /** Calls a method that takes one {@code int}. */
  static void write(Object target, String name, int value) {
    ReflectionUtils.invokeMethod(
        requireNonNull(find(target, name, int.class), name), target, value);
  }

  static @Nullable Method find(Object target, String name, Class<?>... parameters) {
    Method method = ClassUtils.getMethodIfAvailable(target.getClass(), name, parameters);
    return method != null && method.trySetAccessible() ? method : null;
  }
}
