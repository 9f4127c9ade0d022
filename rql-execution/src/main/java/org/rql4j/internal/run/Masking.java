package org.rql4j.internal.run;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;

/** Masks the text and bytes that are kept under a secret's name. */
public final class Masking {
  private static final int MAX_PROBED = 1000;

  private Masking() {}

  /** A map's value as a query sees it. Both key and value have entered the query. */
  public static @Nullable Object underKey(Run run, @Nullable Object key, @Nullable Object value) {
    return isSecretKey(run, key) ? underSecretName(run, value) : value;
  }

  public static boolean isSecretKey(Run run, @Nullable Object key) {
    String name = key instanceof Enum<?> entry ? entry.name() : key instanceof String s ? s : null;
    return name != null && run.secrets().isSecretName(name);
  }

  /** A value that has entered the query from under a secret's name. */
  public static @Nullable Object underSecretName(Run run, @Nullable Object value) {
    return holdsText(run, value, new int[] {MAX_PROBED}) ? Intake.SECRET : value;
  }

  /** A collection that is too large to look through, or cannot be read, counts as holding text. */
  private static boolean holdsText(Run run, @Nullable Object value, int[] allowance) {
    if (value instanceof byte[]
        || value instanceof char[]
        || value instanceof ByteBuffer
        || value instanceof String[]
        || --allowance[0] < 0) {
      return true;
    }
    Kind kind = run.kind(value);
    if (value instanceof MapEntry entry) {
      return holdsText(run, entry.value(), allowance);
    } else if (!kind.isCollection()) {
      return kind == Kind.STRING || kind == Kind.SCALAR;
    }
    try {
      for (Object element : elementsOf(value)) {
        if (holdsText(run, run.enter(element), allowance)) {
          return true;
        }
      }
      return false;
    } catch (RuntimeException unreadable) {
      return true;
    }
  }

  private static Iterable<?> elementsOf(@Nullable Object collection) {
    if (collection instanceof Map<?, ?> map) {
      return map.values();
    } else if (collection instanceof Object[] array) {
      return Arrays.asList(array);
    }
    return collection instanceof Iterable<?> iterable ? iterable : List.of();
  }
}
