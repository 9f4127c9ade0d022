package org.rql4j.internal.library;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;

/**
 * Maps with several values for a key. As in Java, each value is an entry of its own, and looking up
 * a key gives all of its values.
 */
final class MultiMaps {
  private MultiMaps() {}

  static TypeAdapter<?> multimap(Class<?> type) {
    return new Grouped(type, new LibraryMethod(type, "asMap"), false);
  }

  /** A table's entry has the key {@code {row, column}}, and looking up a row gives its columns. */
  static TypeAdapter<?> table(Class<?> type) {
    return new Grouped(type, new LibraryMethod(type, "rowMap"), true);
  }

  private static final class Grouped extends View {
    private final LibraryMethod groups;

    Grouped(Class<?> type, LibraryMethod groups, boolean table) {
      this(type, groups, new LibraryMethod(type, "size"), table);
    }

    private Grouped(Class<?> type, LibraryMethod groups, LibraryMethod size, boolean table) {
      super(
          type,
          groups.resultType(),
          container -> flat(groups.call(container), () -> size.<Integer>call(container), table));
      this.groups = groups;
    }

    @Override
    public Object encode(Object container, Kernel kernel) {
      return groups.call(container);
    }
  }

  private static Map<?, ?> flat(
      Map<@Nullable Object, @Nullable Object> groups, IntSupplier size, boolean table) {
    return new ReadOnlyMap(
        size,
        () -> new Pairs(groups.entrySet().iterator(), table),
        groups::containsKey,
        groups::get) {
      @Override
      public Set<@Nullable Object> keySet() {
        return groups.keySet();
      }
    };
  }

  /** Unlike a flattened stream's iterator, it buffers no group. */
  private static final class Pairs
      implements Iterator<Map.Entry<@Nullable Object, @Nullable Object>> {
    private final Iterator<? extends Map.Entry<?, ?>> groups;
    private final boolean table;
    private @Nullable Object key;
    private Iterator<?> values = Collections.emptyIterator();

    Pairs(Iterator<? extends Map.Entry<?, ?>> groups, boolean table) {
      this.groups = groups;
      this.table = table;
    }

    @Override
    public boolean hasNext() {
      while (!values.hasNext() && groups.hasNext()) {
        Map.Entry<?, ?> group = groups.next();
        key = group.getKey();
        values =
            (table ? ((Map<?, ?>) group.getValue()).entrySet() : (Iterable<?>) group.getValue())
                .iterator();
      }
      return values.hasNext();
    }

    @Override
    public Map.Entry<@Nullable Object, @Nullable Object> next() {
      Object value = hasNext() ? values.next() : null;
      if (!table || !(value instanceof Map.Entry<?, ?> cell)) {
        return ReadOnlyMap.entry(key, value);
      }
      var place = new LinkedHashMap<String, @Nullable Object>();
      place.put("row", key);
      place.put("column", cell.getKey());
      return ReadOnlyMap.entry(place, cell.getValue());
    }
  }
}
