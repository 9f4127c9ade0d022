package org.rql4j.internal.type;

import java.lang.annotation.Annotation;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Kotlin value class. A getter of that type returns the bare value inside, and only a hash in its
 * name, as in {@code getSku-W-D-Ec0}, says which class it stands for.
 */
public final class InlineClass {
  private static final List<String> STANDARD =
      List.of(
          "Lkotlin/UInt;",
          "Lkotlin/ULong;",
          "Lkotlin/UShort;",
          "Lkotlin/UByte;",
          "Lkotlin/time/Duration;");
  private static final int HASH_BYTES = 5;

  private final Method box;
  private final Method unbox;

  private InlineClass(Method box, Method unbox) {
    this.box = box;
    this.unbox = unbox;
  }

  /** Null if the class is no value class. */
  public static @Nullable InlineClass of(Class<?> type) {
    try {
      Method unbox = type.getMethod("unbox-impl");
      Method box = type.getMethod("box-impl", unbox.getReturnType());
      return unbox.trySetAccessible() && box.trySetAccessible()
          ? new InlineClass(box, unbox)
          : null;
    } catch (NoSuchMethodException ordinary) {
      return null;
    }
  }

  /** The class whose bare value the getter returns; null if it returns no such value. */
  static @Nullable InlineClass returnedBy(Method getter) {
    int dash = getter.getName().indexOf('-');
    if (dash < 0) {
      return null;
    }
    String hash = getter.getName().substring(dash + 1);
    var candidates = new ArrayList<>(STANDARD);
    Annotation metadata = Annotations.find(getter.getDeclaringClass(), "kotlin.Metadata");
    if (metadata != null) {
      candidates.addAll(List.of((String[]) Annotations.valueOf(metadata, "d2")));
    }
    for (String descriptor : candidates) {
      if (descriptor.startsWith("L") && descriptor.endsWith(";")) {
        String name = descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
        String written = ":L" + name.replace('$', '.');
        if (hash.equals(hashOf(written + ";")) || hash.equals(hashOf(written + "?;"))) {
          return load(name, getter);
        }
      }
    }
    return null;
  }

  private static @Nullable InlineClass load(String name, Method getter) {
    try {
      Class<?> type = Class.forName(name, false, getter.getDeclaringClass().getClassLoader());
      // A nullable one around a primitive is returned in its box.
      return type == getter.getReturnType() ? null : of(type);
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  private static String hashOf(String signature) {
    try {
      byte[] digest =
          MessageDigest.getInstance("MD5").digest(signature.getBytes(StandardCharsets.UTF_8));
      return Base64.getUrlEncoder()
          .withoutPadding()
          .encodeToString(Arrays.copyOf(digest, HASH_BYTES));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  public Class<?> type() {
    return box.getDeclaringClass();
  }

  /** The Java type of the bare value. */
  public Type contentType() {
    Method getter = getter();
    return getter == null ? unbox.getReturnType() : getter.getGenericReturnType();
  }

  /** The value class that this one is declared to hold, if it holds one. */
  public @Nullable InlineClass inner() {
    Method getter = getter();
    return getter == null ? null : returnedBy(getter);
  }

  /** Computed properties are static, so the one instance getter is that of the value inside. */
  private @Nullable Method getter() {
    for (Method method : type().getDeclaredMethods()) {
      if (method.getName().startsWith("get")
          && !Modifier.isStatic(method.getModifiers())
          && method.getParameterCount() == 0
          && method.getReturnType() == unbox.getReturnType()) {
        return method;
      }
    }
    return null;
  }

  public @Nullable Object box(@Nullable Object bare) {
    return bare == null ? null : invoke(box, null, bare);
  }

  public @Nullable Object unbox(@Nullable Object boxed) {
    return boxed == null ? null : invoke(unbox, boxed);
  }

  /** As {@link #box}, after the class's {@code init} blocks have checked the value. */
  public @Nullable Object construct(@Nullable Object bare) {
    try {
      Method constructor = type().getDeclaredMethod("constructor-impl", unbox.getReturnType());
      constructor.trySetAccessible();
      return box(invoke(constructor, null, bare));
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  private static @Nullable Object invoke(
      Method method, @Nullable Object receiver, @Nullable Object... arguments) {
    try {
      return method.invoke(receiver, arguments);
    } catch (InvocationTargetException e) {
      throw new IllegalArgumentException(
          e.getTargetException().getMessage(), e.getTargetException());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
