package org.rql4j.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The route by which an item was reached. Tracked only for queries that ask for it.
 *
 * @param step the last part of the route; null where there is no route, as for a row
 * @param depth the steps taken by {@code recurse}, or -1 outside it
 */
public record Place(@Nullable Place parent, @Nullable String step, int depth) {
  public static final Place NOWHERE = new Place(null, null, -1);

  public Place then(String next) {
    return step == null ? this : new Place(this, next, depth);
  }

  public Place atDepth(int newDepth) {
    return new Place(parent, step, newDepth);
  }

  /** The place of a row made here. */
  public Place withoutRoute() {
    return new Place(null, null, depth);
  }

  /** The whole route, if there is one. */
  public @Nullable String path() {
    if (step == null) {
      return null;
    }
    var steps = new ArrayDeque<String>();
    for (Place place = this; place != null; place = place.parent) {
      steps.push(requireNonNull(place.step));
    }
    return String.join("", steps);
  }
}
