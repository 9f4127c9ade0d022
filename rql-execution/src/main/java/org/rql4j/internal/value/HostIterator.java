package org.rql4j.internal.value;

import java.lang.reflect.Array;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Iterates a host's array, iterable or map, and turns whatever that throws into a diagnostic. */
final class HostIterator implements Iterator<@Nullable Object> {
  private final Run run;
  private final Object list;
  private final MapEntry.@Nullable Origin origin;
  private final boolean map;
  private final @Nullable Iterator<?> elements;

  /** An array's length, or a list's size where its iterator may miss a change; else -1. */
  private final int size;

  private int position;

  HostIterator(Run run, Object list, MapEntry.@Nullable Origin origin) {
    this.run = run;
    this.list = list;
    this.origin = origin;
    map = list instanceof Map && run.kind(list) == Kind.MAP;
    try {
      if (list.getClass().isArray()) {
        elements = null;
        size = Array.getLength(list);
      } else {
        elements = map ? ((Map<?, ?>) list).entrySet().iterator() : ((Iterable<?>) list).iterator();
        boolean snapshot = list instanceof CopyOnWriteArrayList;
        size = list instanceof List<?> sized && !snapshot ? sized.size() : -1;
      }
    } catch (RuntimeException | StackOverflowError e) {
      throw failed(run, e);
    }
  }

  @Override
  public boolean hasNext() {
    if (elements == null) {
      return position < size;
    }
    try {
      if (elements.hasNext()) {
        return true;
      }
    } catch (RuntimeException e) {
      throw failed(run, e);
    }
    // Removing an element can end a list's iterator early without an exception.
    if (position < size) {
      throw ListAccess.changed();
    }
    return false;
  }

  @Override
  public @Nullable Object next() {
    int at = position++;
    if (elements == null) {
      return run.enter(arrayElement(list, at));
    }
    try {
      Object element = elements.next();
      return map ? Intake.entry(run, (Map.Entry<?, ?>) element, origin) : run.enter(element);
    } catch (RuntimeException e) {
      throw failed(run, e);
    }
  }

  /** The common arrays are spelled out because {@link Array#get} is slow. */
  static @Nullable Object arrayElement(Object array, int position) {
    if (array instanceof Object[] objects) {
      return objects[position];
    } else if (array instanceof int[] ints) {
      return ints[position];
    } else if (array instanceof double[] doubles) {
      return doubles[position];
    } else if (array instanceof long[] longs) {
      return longs[position];
    } else if (array instanceof float[] floats) {
      return floats[position];
    }
    return array instanceof byte[] bytes ? (Object) bytes[position] : Array.get(array, position);
  }

  static RqlException failed(Run run, Throwable thrown) {
    if (thrown instanceof RqlException own) {
      return own;
    }
    return thrown instanceof ConcurrentModificationException
        ? ListAccess.changed()
        : new RqlException(
            Code.GETTER_THREW, "reading a collection threw " + Thrown.text(run, thrown));
  }
}
