package org.rql4j.internal.value;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Hashtable;
import java.util.Map;
import java.util.Vector;
import org.rql4j.internal.run.Run;

/**
 * Reads a synchronized collection as its author meant: under its lock. Its iterator takes none, so
 * it is copied by one of its own methods, which do.
 */
final class Snapshots {
  /** A larger one is iterated as it is, which costs neither memory nor a long wait for writers. */
  private static final int MAX_LOCKED = 1_000_000;

  /** An unmodifiable view does not tell whether the map or set behind it is synchronized. */
  private static final int MAX_BEHIND_VIEW = 10_000;

  /** Its values are of the JDK's own class, so they keep no loader alive. */
  private static final ClassValue<Integer> LIMITS =
      new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
          return computeLimit(type);
        }
      };

  private Snapshots() {}

  /** Up to what size a collection of this class is copied; 0 if it never is. */
  static int limitFor(Class<?> type) {
    return LIMITS.get(type);
  }

  private static int computeLimit(Class<?> type) {
    String name = type.getName();
    if (name.startsWith("java.util.Collections$Synchronized")
        || name.startsWith("com.google.common.collect.Synchronized$")
        || Hashtable.class.isAssignableFrom(type)
        || Vector.class.isAssignableFrom(type)) {
      return MAX_LOCKED;
    }
    return name.startsWith("java.util.Collections$Unmodifiable") && !name.endsWith("List")
        ? MAX_BEHIND_VIEW
        : 0;
  }

  /** The elements, in a form that is safe to iterate if they are synchronized. */
  static Iterable<?> of(Run run, Iterable<?> elements) {
    return isCopied(run, elements) ? Arrays.asList(((Collection<?>) elements).toArray()) : elements;
  }

  /** As {@link #of}, for a map's entries. */
  static Iterable<?> entriesOf(Run run, Map<?, ?> map) {
    if (!isCopied(run, map)) {
      return map.entrySet();
    }
    var entries = new ArrayList<Object>();
    map.forEach((key, value) -> entries.add(new AbstractMap.SimpleImmutableEntry<>(key, value)));
    return entries;
  }

  private static boolean isCopied(Run run, Object collection) {
    int limit =
        collection instanceof AbstractMap || collection instanceof AbstractSet
            ? 0
            : limitFor(collection.getClass());
    int size = limit == 0 ? 0 : Lists.knownSize(run, collection);
    if (size <= 0 || size > limit) {
      return false;
    }
    run.meter().buildList(size);
    return true;
  }
}
