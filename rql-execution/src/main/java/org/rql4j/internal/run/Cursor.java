package org.rql4j.internal.run;

import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Where the item that is passing through the pipeline came from. A buffering stage restores it. */
public final class Cursor {
  /** Null unless the query reads {@code $path} or {@code $depth}. */
  public @Nullable Place place;

  /** The position in the source of the element that led to the item. */
  public int position;

  /** Whether the query reads what a search would not: an explicit-only member or a function. */
  public boolean detour;

  private @Nullable String sourceName;
  private @Nullable Object sourceValue;

  /** Notes the registered source that the query streams. */
  public void startAt(String name, @Nullable Object value) {
    sourceName = name;
    sourceValue = value;
  }

  /** The name of the source, if it holds this very object at the current position. */
  public @Nullable String sourceHolding(Object object) {
    return holds(sourceValue, position, object) ? sourceName : null;
  }

  /** Whether a source's value holds the object at a position, if that is quick to tell. */
  public static boolean holds(@Nullable Object source, int position, Object object) {
    if (source instanceof Object[] array) {
      return position < array.length && array[position] == object;
    }
    try {
      return source instanceof List<?> list
          && source instanceof RandomAccess
          && position < list.size()
          && list.get(position) == object;
    } catch (RuntimeException changedMeanwhile) {
      return false;
    }
  }
}
