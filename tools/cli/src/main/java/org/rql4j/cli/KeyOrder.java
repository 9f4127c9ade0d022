package org.rql4j.cli;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a JSON object, in order. Objects with the same keys share one, so that reading a key
 * mostly takes one comparison. An object of rare or very many keys has its own.
 */
final class KeyOrder {
  private static final int MAX_SHARED = 4_000;
  private static final int MAX_SHARED_KEYS = 64;

  /** The position of each key. */
  final Map<String, Integer> positions;

  private final Set<String> wanted;
  private final KeyOrder empty;

  /** The shared orders that have one more key; null if this one is not shared. */
  private final @Nullable Map<String, KeyOrder> longer;

  private @Nullable KeyOrder lastLonger;
  private String lastKey = "";
  private boolean wantsLast;
  private int sharedCount;

  /** The order of no keys, from which all others are reached. */
  KeyOrder(Set<String> wanted) {
    this.positions = Map.of();
    this.wanted = wanted;
    this.empty = this;
    this.longer = new HashMap<>();
  }

  private KeyOrder(KeyOrder shorter, boolean shared) {
    this.positions = new LinkedHashMap<>(shorter.positions);
    this.wanted = shorter.wanted;
    this.empty = shorter.empty;
    this.longer = shared ? new HashMap<>() : null;
  }

  /** Whether the last key is among the wanted ones. */
  boolean wantsLast() {
    return wantsLast;
  }

  /** These keys and one more; null if it is among them already. */
  @Nullable KeyOrder then(String key) {
    KeyOrder next = lastLonger;
    return next != null && next.lastKey.equals(key) ? next : find(key);
  }

  private @Nullable KeyOrder find(String key) {
    KeyOrder next = longer == null ? null : longer.get(key);
    if (next == null) {
      if (positions.containsKey(key)) {
        return null;
      }
      boolean shared = positions.size() < MAX_SHARED_KEYS && empty.sharedCount < MAX_SHARED;
      next = longer == null ? this : new KeyOrder(this, shared);
      next.positions.put(key, positions.size());
      next.lastKey = key;
      next.wantsLast = wanted.contains(key);
      if (longer == null || !shared) {
        return next;
      }
      empty.sharedCount++;
      longer.put(key, next);
    }
    lastLonger = next;
    return next;
  }
}
