package org.rql4j.internal.run;

import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Where the item that is passing through the pipeline came from. A buffering stage restores it. */
public final class Cursor {
  /** Null unless the query reads {@code $path} or {@code $depth}. */
  public @Nullable Place place;

  /** The position in the source of the element that led to the item. */
  public int position;

  /** Whether this run checks the targets of a change, so {@code ref} has to give live objects. */
  public boolean confirming;

  private AccessRoute detour = AccessRoute.NONE;

  /** Whether the query has read a map's key as a member, as it does where maps are records. */
  public boolean readsRecords;

  private @Nullable Trail start;
  private @Nullable Object streamed;

  /** Notes where the query starts, and what it streams from there if that is known. */
  public void startAt(Trail trail, @Nullable Object value) {
    start = trail;
    streamed = detour == AccessRoute.NONE ? value : null;
  }

  /** The trail to the element that led to the item; null if the query starts at no source. */
  public @Nullable Trail trail() {
    return start == null ? null : start.then(position);
  }

  public boolean hasStart() {
    return start != null;
  }

  /** The trail to what the query streams; null if it starts at no source. */
  public @Nullable Trail start() {
    return start;
  }

  /** What the query streams from its source, if that is known. */
  public @Nullable Object streamed() {
    return streamed;
  }

  /** Notes an explicit-only member that may give objects. */
  public void passGetter(String name) {
    detour = detour.through(name);
  }

  /** Notes a call that gave objects. {@code again} is null if it cannot be made once more. */
  public void passCall(@Nullable Callable<@Nullable Object> again) {
    if (again != null && start == null && detour == AccessRoute.NONE) {
      detour = new AccessRoute(Set.of(), again, true);
    } else if (detour.repeatable()) {
      detour = new AccessRoute(detour.getters(), detour.start(), false);
    }
  }

  /** Goes on from an object that an earlier query met, so that what lies below it can be found. */
  public void resumeAt(@Nullable Trail trail, @Nullable AccessRoute earlier) {
    if (start == null && detour == AccessRoute.NONE) {
      start = trail;
      detour = earlier == null ? AccessRoute.NONE : earlier;
    } else if (earlier != null) {
      passCall(null);
    }
  }

  /** How the query may have met this object where a search does not go; null if it has not. */
  public @Nullable AccessRoute detourTo(Object object) {
    return detour == AccessRoute.NONE || object == streamed || isCurrentElement(object)
        ? null
        : detour;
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
