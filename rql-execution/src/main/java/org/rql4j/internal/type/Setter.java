package org.rql4j.internal.type;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes one member.
 *
 * @param type what the write takes, which may differ from what the getter gives
 * @param via a {@link Method}, a {@link Field} or an adapter's {@link BiConsumer}
 */
public record Setter(Type type, Object via) {
  /** Writes, and lets what a setter throws pass unwrapped. */
  @SuppressWarnings("unchecked") // The adapter declared these types for its own setter.
  public void set(Object owner, @Nullable Object value) throws Throwable {
    if (via instanceof java.lang.reflect.Member member && Twins.isTwin(member)) {
      Twins.handle(member, true).invoke(owner, value);
    } else if (via instanceof Method method) {
      try {
        method.invoke(owner, value);
      } catch (InvocationTargetException e) {
        throw e.getTargetException();
      }
    } else if (via instanceof Field field) {
      field.set(owner, value);
    } else {
      ((BiConsumer<Object, @Nullable Object>) via).accept(owner, value);
    }
  }
}
