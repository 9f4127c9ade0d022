package org.rql4j.spring.sources;

import static java.util.Objects.requireNonNull;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/** A JCache cache, such as Ehcache's, as a map that copies nothing. */
final class JCacheEntries extends AbstractMap<Object, Object> {
  private final Iterable<?> cache;

  private JCacheEntries(Iterable<?> cache) {
    this.cache = cache;
  }

  /** Null if it is no JCache cache. */
  static @Nullable Map<?, ?> of(Object store) {
    return ClassUtils.getAllInterfacesAsSet(store).stream().anyMatch(JCacheEntries::isJCache)
        ? new JCacheEntries((Iterable<?>) store)
        : null;
  }

  private static boolean isJCache(Class<?> type) {
    return type.getName().equals("javax.cache.Cache")
        || Stream.of(type.getInterfaces()).anyMatch(JCacheEntries::isJCache);
  }

  /** An entry that expires meanwhile comes as null. */
  private Stream<?> stored() {
    return StreamSupport.stream(cache.spliterator(), false).filter(Objects::nonNull);
  }

  private static Entry<Object, Object> entryOf(Object stored) {
    return Map.entry(
        requireNonNull(Accessors.read(stored, "getKey")),
        requireNonNull(Accessors.read(stored, "getValue")));
  }

  @Override
  public Set<Entry<Object, Object>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Entry<Object, Object>> iterator() {
        return stored().map(JCacheEntries::entryOf).iterator();
      }

      @Override
      public int size() {
        return (int) stored().count();
      }
    };
  }
}
