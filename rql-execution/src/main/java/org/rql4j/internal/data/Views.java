package org.rql4j.internal.data;

import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;

/** The {@link Container} for each kind of view that an adapter can give. */
public final class Views {
  private Views() {}

  /** The container for what an adapter made of an instance; null if that is no map or list. */
  @SuppressWarnings("unchecked") // Only values converted to the adapter's element type are stored.
  public static @Nullable Container of(
      Object instance, ContainerAdapter<?> adapter, @Nullable Object content) {
    if (content instanceof Map<?, ?> map) {
      return new OfMap(instance, adapter, (Map<@Nullable Object, @Nullable Object>) map);
    } else if (content instanceof List<?> list && content instanceof RandomAccess) {
      return new OfList(instance, adapter, (List<@Nullable Object>) list);
    } else if (content instanceof Collection<?> all) {
      return new OfCollection(instance, adapter, (Collection<@Nullable Object>) all);
    }
    return content instanceof Iterable<?> all
        ? new OfIterable(instance, adapter, (Iterable<@Nullable Object>) all)
        : null;
  }

  /** Testing for the interface would be slow on the many values that are no view. */
  public static boolean isView(Class<?> type) {
    return type == OfMap.class
        || type == OfList.class
        || type == OfCollection.class
        || type == OfIterable.class;
  }

  static final class OfMap extends AbstractMap<@Nullable Object, @Nullable Object>
      implements Container {
    private final Object instance;
    private final ContainerAdapter<?> adapter;
    private final Map<@Nullable Object, @Nullable Object> map;

    private OfMap(
        Object instance, ContainerAdapter<?> adapter, Map<@Nullable Object, @Nullable Object> map) {
      this.instance = instance;
      this.adapter = adapter;
      this.map = map;
    }

    @Override
    public Object instance() {
      return instance;
    }

    @Override
    public ContainerAdapter<?> adapter() {
      return adapter;
    }

    @Override
    public int size() {
      return map.size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return map.containsKey(key);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
      return map.get(key);
    }

    @Override
    public @Nullable Object put(@Nullable Object key, @Nullable Object value) {
      return map.put(key, value);
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
      return map.remove(key);
    }

    @Override
    public Set<@Nullable Object> keySet() {
      return map.keySet();
    }

    @Override
    public Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
      return map.entrySet();
    }
  }

  static final class OfList extends AbstractList<@Nullable Object>
      implements Container, RandomAccess {
    private final Object instance;
    private final ContainerAdapter<?> adapter;
    private final List<@Nullable Object> list;

    private OfList(Object instance, ContainerAdapter<?> adapter, List<@Nullable Object> list) {
      this.instance = instance;
      this.adapter = adapter;
      this.list = list;
    }

    @Override
    public Object instance() {
      return instance;
    }

    @Override
    public ContainerAdapter<?> adapter() {
      return adapter;
    }

    @Override
    public int size() {
      return list.size();
    }

    @Override
    public @Nullable Object get(int index) {
      return list.get(index);
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object value) {
      return list.set(index, value);
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
      return list.iterator();
    }
  }

  static final class OfCollection extends AbstractCollection<@Nullable Object>
      implements Container {
    private final Object instance;
    private final ContainerAdapter<?> adapter;
    private final Collection<@Nullable Object> elements;

    private OfCollection(
        Object instance, ContainerAdapter<?> adapter, Collection<@Nullable Object> elements) {
      this.instance = instance;
      this.adapter = adapter;
      this.elements = elements;
    }

    @Override
    public Object instance() {
      return instance;
    }

    @Override
    public ContainerAdapter<?> adapter() {
      return adapter;
    }

    @Override
    public int size() {
      return elements.size();
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
      return elements.iterator();
    }
  }

  record OfIterable(
      Object instance, ContainerAdapter<?> adapter, Iterable<@Nullable Object> elements)
      implements Container, Iterable<@Nullable Object> {
    @Override
    public Iterator<@Nullable Object> iterator() {
      return elements.iterator();
    }
  }
}
