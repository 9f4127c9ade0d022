package org.rql4j.internal.value;

import java.lang.reflect.Array;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;

/** Walks arrays, iterables and the entries of maps, lazily. Elements arrive as query values. */
public final class Lists {
  private Lists() {}

  /**
   * Hands over the elements or entries in order; false if the visitor stopped the walk. Those that
   * the gate refuses may be visited instead.
   */
  public static boolean each(Run run, Object list, ClassFilter classFilter, Visitor visitor) {
    ListAccess access = ListAccess.positional(list.getClass());
    if (access != null) {
      int size = ListAccess.size(list);
      if (size == 0 || access != ListAccess.ARRAY_LIST) {
        return eachByPosition(run, list, size, classFilter, visitor);
      }
      Iterator<?> witness = ((ArrayList<?>) list).iterator();
      boolean more = eachByPosition(run, list, size, classFilter, visitor);
      ListAccess.requireUnchanged(witness);
      return more;
    }
    Iterator<@Nullable Object> elements = iterator(run, list);
    while (elements.hasNext()) {
      if (!visitor.accept(elements.next())) {
        return false;
      }
    }
    return true;
  }

  private static boolean eachByPosition(
      Run run, Object list, int size, ClassFilter classFilter, Visitor visitor) {
    for (int i = 0; i < size; i++) {
      Object raw = ListAccess.element(list, i);
      ClassFilter.Way way = classFilter.wayOf(raw);
      if (way == ClassFilter.Way.REFUSED) {
        run.meter().visit();
      } else if (!visitor.accept(way == ClassFilter.Way.AS_IS ? raw : run.enter(raw))) {
        return false;
      }
    }
    return true;
  }

  /** The elements of a list, or the entries of a map. */
  public static Iterator<@Nullable Object> iterator(Run run, Object list) {
    return list instanceof ValueList values ? values.iterator() : new HostIterator(run, list, null);
  }

  /** The entries of a map, which know where a write into them goes. */
  public static Iterator<@Nullable Object> entries(Run run, MapEntry.Origin origin) {
    return new HostIterator(run, origin.map(), origin);
  }

  /** A new list of all elements or entries. */
  public static ValueList values(Run run, Object list) {
    var values = new ValueList();
    for (Iterator<@Nullable Object> elements = iterator(run, list); elements.hasNext(); ) {
      run.meter().tick();
      run.meter().build(32);
      values.add(elements.next());
    }
    return values;
  }

  /** The size of a list or map; -1 for an iterable that would have to be walked to tell. */
  public static int knownSize(Run run, Object list) {
    try {
      if (list instanceof AbstractCollection<?> collection) {
        return collection.size();
      } else if (list instanceof AbstractMap<?, ?> map) {
        return map.size();
      } else if (list instanceof Collection<?> collection) {
        return collection.size();
      } else if (list instanceof Map<?, ?> map) {
        return map.size();
      }
    } catch (Throwable e) {
      throw HostIterator.failed(run, e);
    }
    return list.getClass().isArray() ? Array.getLength(list) : -1;
  }

  /** The size of a list or map. Counting an iterable's elements visits them. */
  public static long size(Run run, Object list) {
    long size = knownSize(run, list);
    if (size < 0) {
      size = 0;
      for (Iterator<?> elements = iterator(run, list); elements.hasNext(); elements.next()) {
        run.meter().visit();
        size++;
      }
    }
    return size;
  }

  /** The element at a position, counted from the end if negative; missing if there is none. */
  public static @Nullable Object get(Run run, Object list, long index) {
    long position = index < 0 ? index + size(run, list) : index;
    int size = knownSize(run, list);
    if (position < 0 || (size >= 0 && position >= size)) {
      return Missing.VALUE;
    } else if (list instanceof ValueList values) {
      return values.get((int) position);
    } else if (ListAccess.positional(list.getClass()) != null) {
      return run.enter(ListAccess.element(list, (int) position));
    } else if (list.getClass().isArray()) {
      return run.enter(HostIterator.arrayElement(list, (int) position));
    } else if (list instanceof List<?> elements && list instanceof RandomAccess) {
      try {
        return run.enter(elements.get((int) position));
      } catch (Throwable e) {
        throw HostIterator.failed(run, e);
      }
    }
    for (Iterator<@Nullable Object> elements = iterator(run, list); elements.hasNext(); ) {
      run.meter().visit();
      Object element = elements.next();
      if (position-- == 0) {
        return element;
      }
    }
    return Missing.VALUE;
  }

  /** Whether it is an array in which a walk can find no object. */
  public static boolean isPrimitiveArray(Object list) {
    return list.getClass().isArray() && !(list instanceof Object[]);
  }
}
