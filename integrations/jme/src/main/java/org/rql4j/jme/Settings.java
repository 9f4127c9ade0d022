package org.rql4j.jme;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberSpec;

/** The plain properties of jME's classes, which are safe to read and to write. */
final class Settings {
  private static final Set<Class<?>> VALUES =
      Set.of(
          String.class,
          Vector2f.class,
          Vector3f.class,
          Vector4f.class,
          Quaternion.class,
          ColorRGBA.class);

  private Settings() {}

  static boolean isJme(Class<?> type) {
    return type.getName().startsWith("com.jme3.");
  }

  static boolean isValue(Class<?> type) {
    return type.isPrimitive() || type.isEnum() || VALUES.contains(type);
  }

  /** The value in a form that {@code equals} compares as a file would: jME writes -0 as 0. */
  static @Nullable Object asStored(@Nullable Object value) {
    if (value instanceof Float number) {
      return number + 0f;
    } else if (value instanceof Vector2f vector) {
      return vector.add(Vector2f.ZERO);
    } else if (value instanceof Vector3f vector) {
      return vector.add(Vector3f.ZERO);
    } else if (value instanceof Vector4f vector) {
      return vector.add(Vector4f.ZERO);
    } else if (value instanceof ColorRGBA color) {
      return asStored(color.toVector4f());
    } else if (value instanceof Quaternion rotation) {
      return rotation.add(Quaternion.ZERO);
    }
    return value instanceof Transform whole
        ? Stream.of(whole.getTranslation(), whole.getRotation(), whole.getScale())
            .map(Settings::asStored)
            .toList()
        : value;
  }

  /** Whether a field holds a value that lasts, and has a getter and a setter of its name. */
  static boolean isSetting(Field field) {
    if (!lasts(field) || !isValue(field.getType())) {
      return false;
    }
    boolean read = false;
    boolean written = false;
    for (Method method : field.getDeclaringClass().getMethods()) {
      String name = method.getName();
      List<Class<?>> parameters = List.of(method.getParameterTypes());
      read |=
          parameters.isEmpty()
              && method.getReturnType() == field.getType()
              && property(name).equalsIgnoreCase(field.getName());
      written |=
          parameters.equals(List.of(field.getType()))
              && name.equalsIgnoreCase("set" + field.getName());
    }
    return read && written;
  }

  /** Whether a field is part of an instance's lasting state. */
  static boolean lasts(Field field) {
    return (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
        && !field.isSynthetic();
  }

  /** A getter's name without its prefix. */
  static String property(String getter) {
    return getter.substring(getter.startsWith("get") ? 3 : getter.startsWith("is") ? 2 : 0);
  }

  /** Refuses null, which jME's setters take and the next frame then trips over. */
  static <T, V> MemberSpec<T, V> required(MemberSpec<T, V> member) {
    return member.require((owner, value) -> value != null, "it cannot be null");
  }
}
