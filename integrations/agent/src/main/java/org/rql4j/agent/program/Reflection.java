package org.rql4j.agent.program;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.type.Twins;

/** Reflects on the program's classes, which may mention classes that are absent. */
final class Reflection {
  private Reflection() {}

  /** They may be those of a twin of the class, so they give only names, types and modifiers. */
  static Field[] fieldsOf(Class<?> type) {
    try {
      return type.getDeclaredFields();
    } catch (NoClassDefFoundError absent) {
      return Twins.fieldsOf(type);
    }
  }

  /** With its type arguments, unless one of them is absent. */
  static Type typeOf(Field field) {
    try {
      boolean own = Twins.real(field.getDeclaringClass()) == field.getDeclaringClass();
      return own ? field.getGenericType() : Twins.real(field.getType());
    } catch (TypeNotPresentException | NoClassDefFoundError absent) {
      return field.getType();
    }
  }

  /** Reads or writes a static field of this class. */
  static MethodHandle handle(Class<?> owner, Field field, boolean writes) {
    try {
      Lookup lookup = MethodHandles.privateLookupIn(owner, MethodHandles.lookup());
      Class<?> type = Twins.real(field.getType());
      return writes
          ? lookup.findStaticSetter(owner, field.getName(), type)
          : lookup.findStaticGetter(owner, field.getName(), type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  static Method[] methodsOf(Class<?> type) {
    try {
      return type.getDeclaredMethods();
    } catch (NoClassDefFoundError absent) {
      return new Method[0];
    }
  }

  /** Whether the field has the program's own copy of one of RQL's annotations. */
  static boolean isAnnotated(Field field, String simpleName) {
    String name = "org.rql4j.annotation." + simpleName;
    try {
      // Reading annotations initialises the enums in them, so it is done only where ours may be.
      Class.forName(name, false, field.getDeclaringClass().getClassLoader());
    } catch (ClassNotFoundException absent) {
      return false;
    }
    return Arrays.stream(field.getAnnotations())
        .anyMatch(annotation -> annotation.annotationType().getName().equals(name));
  }

  /** Reads a field that this very class declares; null if it has none of that name. */
  static @Nullable Object read(Class<?> type, String name, @Nullable Object owner) {
    try {
      Field field = type.getDeclaredField(name);
      return field.trySetAccessible() ? field.get(owner) : null;
    } catch (ReflectiveOperationException | NoClassDefFoundError otherVersion) {
      return null;
    }
  }
}
