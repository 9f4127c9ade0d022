package org.rql4j.internal.library;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * A public method of a library that the engine does not depend on, and whose classes may come from
 * any loader. It is looked up on first use.
 */
final class LibraryMethod {
  private final Class<?> owner;
  private final String name;
  private final Class<?>[] parameters;
  private @Nullable MethodHandle handle;

  LibraryMethod(Class<?> owner, String name, Class<?>... parameters) {
    this.owner = owner;
    this.name = name;
    this.parameters = parameters;
  }

  /** Whether the class has such a public method. */
  static boolean exists(Class<?> owner, String name, Class<?>... parameters) {
    try {
      return owner.getMethod(name, parameters) != null;
    } catch (NoSuchMethodException | NoClassDefFoundError none) {
      return false;
    }
  }

  /** Another class of the library that {@code known} belongs to; null if it has none. */
  static @Nullable Class<?> classBeside(Class<?> known, String name) {
    try {
      return Class.forName(name, false, known.getClassLoader());
    } catch (ClassNotFoundException | NoClassDefFoundError absent) {
      return null;
    }
  }

  Type resultType() {
    try {
      return owner.getMethod(name, parameters).getGenericReturnType();
    } catch (NoSuchMethodException e) {
      throw unchecked(e);
    }
  }

  /** Calls it on a receiver or, if it is static, with one argument. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The library declares the type.
  <R extends @Nullable Object> R call(@Nullable Object first) {
    try {
      return (R) handle().invokeExact(first);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The library declares the type.
  <R extends @Nullable Object> R call(@Nullable Object first, @Nullable Object second) {
    try {
      return (R) handle().invokeExact(first, second);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  /** Calls it with any other number of arguments, the receiver first. */
  @Nullable Object callWith(@Nullable Object... arguments) {
    try {
      return handle().invokeWithArguments(arguments);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  private MethodHandle handle() throws ReflectiveOperationException {
    MethodHandle known = handle;
    if (known == null) {
      Method method = owner.getMethod(name, parameters);
      method.trySetAccessible();
      MethodHandle direct = MethodHandles.lookup().unreflect(method).asFixedArity();
      handle = known = direct.asType(direct.type().generic());
    }
    return known;
  }

  private RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException own
        ? own
        : new IllegalStateException(owner.getName() + "." + name + " failed: " + thrown, thrown);
  }
}
