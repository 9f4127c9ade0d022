package org.rql4j.internal.mutate;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.VirtualMap;

/** Notices the entries that a bounded map drops to make room for a new one. */
final class Evictions {
  private static final Set<Class<?>> UNBOUNDED =
      Set.of(
          HashMap.class,
          LinkedHashMap.class,
          TreeMap.class,
          ConcurrentHashMap.class,
          EnumMap.class);

  private final Map<?, ?> map;
  private final Object[] entries;

  record Evicted(@Nullable Object key, @Nullable Object value) {}

  private Evictions(Map<?, ?> map) {
    this.map = map;
    // Unlike an iterator, this holds the lock of a synchronized map.
    this.entries = map.entrySet().toArray();
  }

  /** Starts to watch a slot's map; null if a write to the slot cannot evict anything. */
  static @Nullable Evictions before(Run run, Slot slot, Object container) throws Throwable {
    boolean mayEvict =
        slot instanceof PartSlots.Entry
            && !UNBOUNDED.contains(container.getClass())
            && !Container.isRecord(container)
            && !(container instanceof VirtualMap<?>.View)
            && slot.get(run, container) == Slot.ABSENT;
    return mayEvict ? new Evictions((Map<?, ?>) container) : null;
  }

  /** What the map has lost since, given that it has gained one entry. */
  List<Evicted> since() {
    var lost = new ArrayList<Evicted>(0);
    int count = entries.length + 1 - map.size();
    for (int i = 0; i < entries.length && lost.size() < count; i++) {
      var entry = (Map.Entry<?, ?>) entries[i];
      if (!map.containsKey(entry.getKey())) {
        lost.add(new Evicted(entry.getKey(), entry.getValue()));
      }
    }
    return lost;
  }
}
