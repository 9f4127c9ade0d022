package org.rql4j.internal.value;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.run.Meter;

/**
 * Reads a map's value without changing the map. Any {@link LinkedHashMap} may be an LRU cache,
 * which {@code get} would reorder, so its entries are searched instead.
 */
public final class QuietMapReader {
  private static final int WORTH_AN_INDEX = 32;

  private final Meter meter;
  private @Nullable Map<?, ?> lastMap;
  private final Map<Object, Map.Entry<?, ?>> index = new HashMap<>();

  public QuietMapReader(Meter meter) {
    this.meter = meter;
  }

  public @Nullable Object get(Map<?, ?> map, Object key) {
    if (!(map instanceof LinkedHashMap) || map instanceof ObjectLiteral) {
      // Known types let the JIT inline the lookup.
      return map instanceof HashMap<?, ?> hashed && key instanceof String name
          ? hashed.get(name)
          : map.get(key);
    }
    Map.Entry<?, ?> entry = map.size() < WORTH_AN_INDEX ? search(map, key) : inLargeMap(map, key);
    // A subclass may match keys in its own way, such as ignoring case.
    return entry != null ? entry.getValue() : map.get(key);
  }

  private Map.@Nullable Entry<?, ?> inLargeMap(Map<?, ?> map, Object key) {
    if (map != lastMap) {
      lastMap = map;
      index.clear();
      return search(map, key);
    } else if (index.isEmpty()) {
      meter.build(48L * map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        meter.tick();
        if (key.getClass().isInstance(entry.getKey())) {
          index.put(entry.getKey(), entry);
        }
      }
    }
    Map.Entry<?, ?> entry = index.get(key);
    return entry != null ? entry : search(map, key);
  }

  private Map.@Nullable Entry<?, ?> search(Map<?, ?> map, Object key) {
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      meter.tick();
      Object held = entry.getKey();
      if (key instanceof String name ? name.equals(held) : key.equals(held)) {
        return entry;
      }
    }
    return null;
  }
}
