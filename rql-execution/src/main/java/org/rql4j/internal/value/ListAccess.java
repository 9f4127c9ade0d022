package org.rql4j.internal.value;

import java.lang.reflect.Array;
import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.ValueList;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/**
 * How the elements of a collection are best reached. The code around it tests for classes before
 * interfaces: up to JDK 22, testing one class for several interfaces in turn is very slow.
 */
public enum ListAccess {
  /** By position, with an iterator as the witness of any change. */
  ARRAY_LIST,
  /** By position: the list cannot grow or shrink. */
  FIXED_LIST,
  /** By position, in an array of objects. */
  ARRAY,
  /** By position, in an array of the numbers that need no box. */
  INTS,
  LONGS,
  DOUBLES,
  /** Through the host's own iterator. */
  ITERABLE,
  /** Through the iterator of a map's entries. */
  ENTRIES,
  /** Through {@link Lists#iterator}, which gives query values. */
  VALUES;

  private static final Class<?> SHORT_IMMUTABLE = List.of(0).getClass();
  private static final Class<?> LONG_IMMUTABLE = List.of().getClass();
  private static final Class<?> ARRAY_VIEW = Arrays.asList().getClass();

  /** For a class that is a list or a map to queries. */
  public static ListAccess of(Class<?> type) {
    ListAccess positional = positional(type);
    if (positional != null) {
      return positional;
    } else if (type.isArray() || type == ValueList.class || Snapshots.limitFor(type) > 0) {
      return VALUES;
    }
    if (!Map.class.isAssignableFrom(type)) {
      return ITERABLE;
    }
    return Iterable.class.isAssignableFrom(type) ? VALUES : ENTRIES;
  }

  /** For any class; null unless its elements are reached by position. */
  public static @Nullable ListAccess positional(Class<?> type) {
    if (type == ArrayList.class) {
      return ARRAY_LIST;
    } else if (type == LONG_IMMUTABLE || type == SHORT_IMMUTABLE || type == ARRAY_VIEW) {
      return FIXED_LIST;
    }
    if (!type.isArray()) {
      return null;
    } else if (Object[].class.isAssignableFrom(type)) {
      return ARRAY;
    }
    return type == int[].class
        ? INTS
        : type == long[].class ? LONGS : type == double[].class ? DOUBLES : null;
  }

  /** The class of an array that is reached in this way; null for any other way. */
  public @Nullable Class<?> arrayType() {
    return switch (this) {
      case ARRAY -> Object[].class;
      case INTS -> int[].class;
      case LONGS -> long[].class;
      case DOUBLES -> double[].class;
      default -> null;
    };
  }

  public boolean isPositional() {
    return this != ITERABLE && this != ENTRIES && this != VALUES;
  }

  /** A change can end these collections' iterators early without an exception, so all is due. */
  public static int leastElements(Object iterable) {
    if (iterable instanceof HashMap || iterable instanceof TreeMap) {
      return ((AbstractMap<?, ?>) iterable).size();
    } else if (iterable instanceof HashSet
        || iterable instanceof AbstractList
        || iterable instanceof TreeSet
        || iterable instanceof ArrayDeque) {
      return ((AbstractCollection<?>) iterable).size();
    }
    boolean mayBeList =
        !(iterable instanceof AbstractSet
            || iterable instanceof AbstractMap
            || iterable instanceof CopyOnWriteArrayList);
    return mayBeList && iterable instanceof List<?> list ? list.size() : 0;
  }

  /** The size of a collection that is reached by position. */
  public static int size(Object list) {
    if (list instanceof ArrayList<?> growing) {
      return growing.size();
    }
    return list instanceof AbstractCollection<?> fixed ? fixed.size() : Array.getLength(list);
  }

  /** The raw element of a collection that is reached by position. */
  public static @Nullable Object element(Object list, int position) {
    if (list instanceof Object[] array) {
      return array[position];
    } else if (!(list instanceof AbstractCollection)) {
      return HostIterator.arrayElement(list, position);
    }
    try {
      return list instanceof ArrayList<?> growing
          ? growing.get(position)
          : ((List<?>) list).get(position);
    } catch (IndexOutOfBoundsException shrunk) {
      throw changed();
    }
  }

  /** Brings elements into the processor's cache, many at a time. The result means nothing. */
  public static int touch(Object list, int from, int to) {
    int texts = 0;
    for (int i = from; i < to; i++) {
      texts += element(list, i) instanceof String ? 1 : 0;
    }
    return texts;
  }

  /** Ends a walk by position: an iterator made before it notices any change since. */
  public static void requireUnchanged(Iterator<?> witness) {
    try {
      witness.next();
    } catch (ConcurrentModificationException | NoSuchElementException e) {
      throw changed();
    }
  }

  /** The error for a collection that changed during a walk. */
  public static RqlException changed() {
    return new RqlException(
        Code.GETTER_THREW,
        "a collection changed while the query was reading it",
        "run the query again");
  }
}
