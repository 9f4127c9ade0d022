package org.rql4j.internal.value;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Iterates a host's array, iterable or map, and turns whatever that throws into a diagnostic. */
public final class HostIterator implements Iterator<@Nullable Object> {
  private final Run run;
  private final Object list;
  private final MapEntry.@Nullable Origin origin;
  private final boolean map;
  private final boolean mayBeEndless;
  private final @Nullable Iterator<?> elements;

  /** An array's length, or else how many elements the iterator has to give. */
  private final int size;

  private int position;

  HostIterator(Run run, Object list, MapEntry.@Nullable Origin origin) {
    this.run = run;
    this.list = list;
    this.origin = origin;
    boolean array = list.getClass().isArray();
    boolean collection = list instanceof AbstractCollection;
    map = !array && !collection && run.kind(list) == Kind.MAP;
    mayBeEndless = !array && !collection && !map && !(list instanceof Collection);
    if (mayBeEndless) {
      run.requireEffects();
    }
    try {
      if (array) {
        elements = null;
        size = Array.getLength(list);
      } else {
        Iterable<?> all =
            map
                ? Snapshots.entriesOf(run, (Map<?, ?>) list)
                : Snapshots.of(run, (Iterable<?>) list);
        elements = all.iterator();
        size = ListAccess.leastElements(map && !(all instanceof ArrayList) ? list : all);
      }
    } catch (Throwable e) {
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
    } catch (Throwable e) {
      throw failed(run, e);
    }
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
    } else if (mayBeEndless) {
      run.meter().requireVisitable(at);
    }
    try {
      Object element = elements.next();
      return map ? Intake.entry(run, list, (Map.Entry<?, ?>) element, origin) : run.enter(element);
    } catch (Throwable e) {
      throw failed(run, e);
    }
  }

  /** The host's iterator, for a loop that then reports how far it has come. */
  public Iterator<?> borrow() {
    return requireNonNull(elements);
  }

  /** The collection or map that it iterates. */
  public Object list() {
    return list;
  }

  /** Notes how many elements have been taken in all. */
  public void advanceTo(int taken) {
    position = taken;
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

  /** The error for what a collection of the host threw. */
  public static RqlException failed(Run run, Throwable thrown) {
    if (thrown instanceof RqlException own) {
      return own;
    } else if (thrown instanceof OutOfMemoryError full) {
      throw full;
    }
    return thrown instanceof ConcurrentModificationException
            || thrown instanceof IndexOutOfBoundsException
        ? ListAccess.changed()
        : new RqlException(
            Code.GETTER_THREW, "reading a collection threw " + Thrown.text(run, thrown));
  }
}
