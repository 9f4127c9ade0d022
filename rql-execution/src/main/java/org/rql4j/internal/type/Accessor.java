package org.rql4j.internal.type;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Reads one field or calls one getter. Subclasses share their base's accessor, so the JIT warms it
 * once. The handles are made on first use, as most members are never read.
 */
public final class Accessor {
  private final AccessibleObject target;
  private @Nullable MethodHandle asObject;
  private @Nullable MethodHandle asNumber;

  /** Takes a field or method that has been made accessible. */
  Accessor(AccessibleObject target) {
    this.target = target;
  }

  /** The {@link Field} or {@link Method}. */
  public AccessibleObject target() {
    return target;
  }

  /** The erased type of what is read. */
  public Class<?> type() {
    return target instanceof Method method ? method.getReturnType() : ((Field) target).getType();
  }

  @Nullable Object get(Object owner) throws Throwable {
    MethodHandle handle = asObject;
    if (handle == null) {
      asObject = handle = returning(Object.class);
    }
    return handle.invokeExact(owner);
  }

  /** Reads a primitive number other than a {@code long}. */
  public double getDouble(Object owner) throws Throwable {
    MethodHandle handle = asNumber;
    if (handle == null) {
      asNumber = handle = returning(double.class);
    }
    return (double) handle.invokeExact(owner);
  }

  /** Reads a primitive {@code long}. */
  public long getLong(Object owner) throws Throwable {
    MethodHandle handle = asNumber;
    if (handle == null) {
      asNumber = handle = returning(long.class);
    }
    return (long) handle.invokeExact(owner);
  }

  /** A handle of type {@code (Object)result}. */
  public MethodHandle returning(Class<?> result) throws IllegalAccessException {
    var member = (java.lang.reflect.Member) target;
    MethodHandle direct =
        Twins.isTwin(member)
            ? Twins.handle(member, false)
            : target instanceof Method method
                ? MethodHandles.lookup().unreflect(method)
                : MethodHandles.lookup().unreflectGetter((Field) target);
    return direct.asType(MethodType.methodType(result, Object.class));
  }
}
