package org.rql4j.spring.sources;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.WrapperAdapter;
import org.springframework.cache.interceptor.SimpleKey;
import org.springframework.util.ReflectionUtils;

/** Relates the key that a query writes to a cache's keys, whose type nothing declares. */
final class CacheKeys {
  /** The key has no getter for the arguments that it was made from. */
  private static final Field ARGUMENTS =
      requireNonNull(ReflectionUtils.findField(SimpleKey.class, "params"));

  static {
    ReflectionUtils.makeAccessible(ARGUMENTS);
  }

  private CacheKeys() {}

  /** Numbers are compared by value, and an enum entry, a date or a UUID also with its text. */
  static boolean same(@Nullable Object key, @Nullable Object given) {
    if (key instanceof SimpleKey composite && given instanceof List) {
      return same(argumentsOf(composite), given);
    } else if (key instanceof List<?> parts && given instanceof List<?> others) {
      return parts.size() == others.size()
          && IntStream.range(0, parts.size()).allMatch(i -> same(parts.get(i), others.get(i)));
    } else if (isFinite(key) && isFinite(given)) {
      return new BigDecimal(String.valueOf(key)).compareTo(new BigDecimal(String.valueOf(given)))
          == 0;
    } else if (key instanceof Enum<?> entry && given instanceof String text) {
      return entry.name().equalsIgnoreCase(text);
    } else if (key != null && given instanceof String && isJdk(key) && !(key instanceof Number)) {
      return given.equals(key.toString());
    }
    return Objects.equals(key, given);
  }

  /** The keys that it may stand for, in a cache that cannot list its own. */
  static List<Object> candidatesFor(Object given) {
    if (given instanceof List<?> arguments) {
      return List.of(given, new SimpleKey(arguments.toArray()));
    }
    return given instanceof Long number && number == number.intValue()
        ? List.of(number, number.intValue())
        : List.of(given);
  }

  private static boolean isFinite(@Nullable Object value) {
    return value instanceof Number number && isJdk(number) && Double.isFinite(number.doubleValue());
  }

  private static boolean isJdk(Object value) {
    return value.getClass().getName().startsWith("java.");
  }

  private static List<?> argumentsOf(SimpleKey key) {
    Object[] arguments = (Object[]) requireNonNull(ReflectionUtils.getField(ARGUMENTS, key));
    return Collections.unmodifiableList(Arrays.asList(arguments));
  }

  /** The key of a method with several arguments, or none, reads as the list of them. */
  static final class Composite extends WrapperAdapter<SimpleKey> {
    Composite() {
      super(SimpleKey.class);
    }

    @Override
    public Object content(SimpleKey key) {
      return argumentsOf(key);
    }

    @Override
    public Type contentType(Type declared) {
      return List.class;
    }
  }
}
