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

  /** Whether objects may have come from an explicit-only member or a function. */
  public boolean detour;

  /** Whether the query has read a map's key as a member, as it does where maps are records. */
  public boolean readsRecords;

  private @Nullable Trail start;
  private @Nullable Object streamed;

  /** Notes where the query starts, and what it streams from there if that is known. */
  public void startAt(Trail trail, @Nullable Object value) {
    start = trail;
    streamed = detour ? null : value;
  }

  /** The trail to the element that led to the item; null if the query starts at no source. */
  public @Nullable Trail trail() {
    return start == null ? null : start.then(position);
  }

  public boolean hasStart() {
    return start != null;
  }

  /** Whether the query may have met this object where a search does not go. */
  public boolean mayBeOffTrail(Object object) {
    return detour && object != streamed && !isCurrentElement(object);
  }

  private boolean isCurrentElement(Object object) {
    if (streamed instanceof Object[] array) {
      return position < array.length && array[position] == object;
    }
    try {
      return streamed instanceof List<?> list
          && streamed instanceof RandomAccess
          && position < list.size()
          && list.get(position) == object;
    } catch (RuntimeException changedMeanwhile) {
      return false;
    }
  }
}
