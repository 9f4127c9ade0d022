package org.rql4j.internal.run;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map that neither keeps its keys alive nor calls their methods. Not thread-safe. */
final class WeakIdentityMap<V> {
  private final Map<Key, V> entries = new HashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  @Nullable V get(Object key) {
    return entries.get(new Key(key, null));
  }

  /** Adds an entry, and returns the weak reference under which it is held. */
  Reference<Object> put(Object key, V value) {
    var reference = new Key(key, collected);
    entries.put(reference, value);
    return reference;
  }

  /** Drops one entry whose key has been collected and returns its value; null if there is none. */
  @Nullable V dropCollected() {
    Reference<?> gone = collected.poll();
    return gone == null ? null : entries.remove((Key) gone);
  }

  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object referent, @Nullable ReferenceQueue<Object> queue) {
      super(referent, queue);
      hash = System.identityHashCode(referent);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object referent = get();
      return this == other
          || (other instanceof Key key && referent != null && key.get() == referent);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
