package org.rql4j.internal.ref;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.AccessRoute;
import org.rql4j.internal.run.Identities.Sighting;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;

/** Tells whether the host still holds an instance, as opposed to a copy of it or nothing. */
public final class Reachability {
  private Reachability() {}

  /** What the query's source gives when it is asked again; null if it has none to ask. */
  public static @Nullable Object startAgain(Run run) {
    Trail start = run.cursor().start();
    Located spot = start == null ? null : Located.along(run, start);
    return spot == null ? null : spot.value();
  }

  /** Whether a search from the sources, of bounded length, finds it. */
  public static boolean fromSources(Run run, Object object) {
    return !new Search(run, each -> each == object, Search.LONG).fromSources().isEmpty();
  }

  /** Whether the way on which a result met it, or any other, still leads to it. */
  static boolean holds(Run run, Object object, @Nullable Sighting seen) {
    Predicate<Object> same = each -> each == object;
    Trail trail = seen == null ? null : seen.trail();
    AccessRoute detour = seen == null ? null : seen.detour();
    Callable<@Nullable Object> call = detour == null ? null : detour.start();
    if (seen != null
        && ((trail == null && call == null) || (detour != null && !detour.repeatable()))) {
      // It came from a parameter or a call, and nothing can be asked again.
      return true;
    }
    Located near =
        call != null ? result(run, call) : trail == null ? null : Located.along(run, trail);
    Set<String> getters = detour == null ? Set.of() : detour.getters();
    return (near != null
            && !new Search(run, same, Long.MAX_VALUE)
                .through(getters)
                .below(List.of(near))
                .isEmpty())
        || !new Search(run, same, Long.MAX_VALUE).fromSources().isEmpty();
  }

  private static @Nullable Located result(Run run, Callable<@Nullable Object> call) {
    Object raw;
    try {
      raw = call.call();
    } catch (Exception gone) {
      return null;
    }
    Object value = run.enter(raw);
    return value == null ? null : new Located(value, Trail.from(""));
  }
}
