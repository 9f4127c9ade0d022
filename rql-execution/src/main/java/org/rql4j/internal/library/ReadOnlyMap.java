package org.rql4j.internal.library;

import java.util.AbstractMap;
import java.util.Iterator;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A map made of functions. */
class ReadOnlyMap extends AbstractMap<@Nullable Object, @Nullable Object> {
  private final IntSupplier size;
  private final Supplier<Iterator<Entry<@Nullable Object, @Nullable Object>>> entries;
  private final Predicate<@Nullable Object> hasKey;
  private final UnaryOperator<@Nullable Object> getter;

  /** The getter is asked only for a key that the map has. */
  ReadOnlyMap(
      IntSupplier size,
      Supplier<Iterator<Entry<@Nullable Object, @Nullable Object>>> entries,
      Predicate<@Nullable Object> hasKey,
      UnaryOperator<@Nullable Object> getter) {
    this.size = size;
    this.entries = entries;
    this.hasKey = hasKey;
    this.getter = getter;
  }

  /** The map of these keys, whose values are read as they are asked for. */
  static ReadOnlyMap ofKeys(
      IntSupplier size,
      Supplier<Iterator<?>> keys,
      Predicate<@Nullable Object> hasKey,
      UnaryOperator<@Nullable Object> getter) {
    return new ReadOnlyMap(
        size, () -> Sets.mapped(keys.get(), key -> entry(key, getter.apply(key))), hasKey, getter);
  }

  static Entry<@Nullable Object, @Nullable Object> entry(
      @Nullable Object key, @Nullable Object value) {
    return new SimpleImmutableEntry<>(key, value);
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return hasKey.test(key);
  }

  @Override
  public @Nullable Object get(@Nullable Object key) {
    return containsKey(key) ? getter.apply(key) : null;
  }

  @Override
  public Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
    return Sets.of(size, entries);
  }
}
