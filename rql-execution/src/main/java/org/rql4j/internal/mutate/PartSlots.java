package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.run.Masking;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.internal.value.QuietMapReader;

/** The slots that are no members. */
final class PartSlots {
  private PartSlots() {}

  private abstract static class Typed extends Slot {
    private final Type type;

    Typed(Type type) {
      this.type = type;
    }

    @Override
    Type type() {
      return type;
    }
  }

  /** A position in a list or an array. */
  static final class Element extends Typed {
    private final int position;

    Element(Type type, int position) {
      super(type);
      this.position = position;
    }

    @Override
    @Nullable Object get(Run run, Object container) {
      if (container instanceof List<?> list) {
        return list.get(position);
      }
      return container instanceof Collection<?> all
          ? all.toArray()[position]
          : Array.get(container, position);
    }

    @Override
    @SuppressWarnings("unchecked") // The value has been converted to the element type.
    void put(Run run, Object container, @Nullable Object value) {
      if (container instanceof List<?> list) {
        ((List<@Nullable Object>) list).set(position, value);
      } else {
        Array.set(container, position, value);
      }
    }

    @Override
    Object key() {
      return position;
    }
  }

  /** A key of a map, which may be one that an adapter added. */
  static final class Entry extends Typed {
    private final @Nullable Object key;

    Entry(Type type, @Nullable Object key) {
      super(type);
      this.key = key;
    }

    @Override
    @Nullable Object get(Run run, Object container) {
      var map = (Map<?, ?>) container;
      if (!map.containsKey(key)) {
        return ABSENT;
      }
      // Planning must leave an LRU map in its order; a write reorders it anyway.
      return key == null || run.meter().isLifted()
          ? map.get(key)
          : new QuietMapReader(run.meter()).get(map, key);
    }

    @Override
    @SuppressWarnings("unchecked") // Key and value have been converted to the map's types.
    void put(Run run, Object container, @Nullable Object value) {
      if (container instanceof VirtualMap<?>.View view) {
        view.write(name(), value == ABSENT ? null : value);
      } else if (value == ABSENT) {
        ((Map<?, ?>) container).remove(key);
      } else {
        ((Map<@Nullable Object, @Nullable Object>) container).put(key, value);
      }
    }

    @Override
    Object key() {
      return key == null ? ABSENT : key;
    }

    @Override
    @Nullable Object see(Run run, @Nullable Object container, @Nullable Object raw) {
      return raw == ABSENT ? null : Masking.underKey(run, container, key, run.enter(raw));
    }

    @Override
    boolean hasSecretName(Run run) {
      String name = Masking.nameOf(key);
      return name != null && run.secrets().isSecretName(name);
    }

    @Override
    @Nullable String refusal(Object container, @Nullable Object value) {
      return container instanceof VirtualMap<?>.View view ? view.refusal(name(), value) : null;
    }

    @Override
    @Nullable Runnable snapshot(Object container) {
      return container instanceof VirtualMap<?>.View view ? view.snapshot(name()) : null;
    }

    private String name() {
      return (String) requireNonNull(key);
    }
  }

  /** What a mutable wrapper such as an {@code AtomicLong} holds. */
  static final class Content extends Typed {
    private final WrapperAdapter<Object> wrapper;

    Content(Type type, WrapperAdapter<Object> wrapper) {
      super(type);
      this.wrapper = wrapper;
    }

    @Override
    @Nullable Object get(Run run, Object container) {
      return wrapper.content(container);
    }

    @Override
    void put(Run run, Object container, @Nullable Object value) {
      wrapper.store(container, value);
    }

    @Override
    Object key() {
      return wrapper;
    }

    @Override
    @Nullable Object containerIn(Run run, @Nullable Object raw) {
      return raw;
    }
  }
}
