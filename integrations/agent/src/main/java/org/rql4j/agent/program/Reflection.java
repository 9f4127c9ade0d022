package org.rql4j.agent.program;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reflects on the program's classes, which may mention classes that are absent. */
final class Reflection {
  private Reflection() {}

  static Field[] fieldsOf(Class<?> type) {
    try {
      return type.getDeclaredFields();
    } catch (NoClassDefFoundError absent) {
      Command.current()
          .note(
              "the statics of "
                  + type.getName()
                  + " cannot be listed: the class "
                  + absent.getMessage()
                  + " is absent");
      return new Field[0];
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
