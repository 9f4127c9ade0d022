package org.rql4j.internal.type;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.Kind;

/** Stands in for an {@code equals} that must not run: values are equal if their fields are. */
final class FieldEquality extends TypeAdapter<Object> {
  /** Objects that hold each other, or very many others, are equal only to themselves. */
  private static final int MAX_PARTS = 256;

  /** The fields that count; empty for a class that defines no equality. */
  private static final PerClass<Optional<List<Field>>> FIELDS =
      new PerClass<>() {
        @Override
        protected Optional<List<Field>> compute(Class<?> type) {
          if (!type.isRecord() && JavaValues.equality(type) == null) {
            return Optional.empty();
          }
          List<Class<?>> supertypes = Generics.supertypes(type);
          List<Field> fields =
              new Declarations(supertypes, supertypes)
                  .fields().stream().filter(field -> !isCache(field)).toList();
          boolean readable =
              fields.stream().allMatch(field -> !Twins.isTwin(field) && field.trySetAccessible());
          return readable ? Optional.of(fields) : Optional.empty();
        }
      };

  FieldEquality() {
    super(Object.class);
  }

  @Override
  public @Nullable Boolean equal(Object value, Object other, Kernel kernel) {
    return Kind.fixedFor(other.getClass()) != null ? null : key(value).equals(key(other));
  }

  @Override
  public Object key(Object value) {
    int[] left = {MAX_PARTS};
    Object key = keyOf(value, left);
    return left[0] < 0 ? new Same(value) : key;
  }

  private static boolean isCache(Field field) {
    return Modifier.isTransient(field.getModifiers())
        || (field.getType() == int.class && field.getName().matches("(?i).*hash(code)?"));
  }

  private static Object keyOf(@Nullable Object value, int[] left) {
    if (--left[0] < 0 || value == null || value instanceof Enum) {
      return new Same(value);
    }
    Collection<?> parts = partsOf(value);
    if (parts == null) {
      // URL.equals would ask a name server.
      return value instanceof URL
          ? value.toString()
          : Openness.isJdk(value.getClass()) ? value : new Same(value);
    }
    boolean unordered = value instanceof Set || value instanceof Map;
    Collection<Object> keys = unordered ? new HashSet<>() : new ArrayList<>();
    for (var each = parts.iterator(); each.hasNext() && left[0] >= 0; ) {
      keys.add(keyOf(each.next(), left));
    }
    return keys;
  }

  private static @Nullable Collection<?> partsOf(Object value) {
    Class<?> type = value.getClass();
    var parts = new ArrayList<@Nullable Object>();
    if (type.isArray()) {
      for (int i = 0; i < Math.min(Array.getLength(value), MAX_PARTS); i++) {
        parts.add(Array.get(value, i));
      }
    } else if (!Openness.isJdk(type)) {
      List<Field> fields = FIELDS.get(type).orElse(null);
      if (fields == null) {
        return null;
      }
      parts.add(type);
      fields.forEach(field -> parts.add(read(field, value)));
    } else if (value instanceof Map.Entry<?, ?> entry) {
      parts.add(entry.getKey());
      parts.add(entry.getValue());
    } else if (value instanceof Optional<?> optional) {
      parts.add(optional.orElse(null));
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet();
    } else {
      return value instanceof Collection<?> elements ? elements : null;
    }
    return parts;
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException impossible) {
      throw new AssertionError(impossible);
    }
  }

  private record Same(@Nullable Object value) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Same that && value == that.value;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(value);
    }
  }
}
