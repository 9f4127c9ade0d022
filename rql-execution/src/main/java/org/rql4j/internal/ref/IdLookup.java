package org.rql4j.internal.ref;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Identities.Sighting;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.text.Unparser;

/**
 * Finds what a {@code Type#id} may mean. Ids need not be unique, as those of the lines of two
 * orders show, so the objects that results have shown under the reference come first.
 */
final class IdLookup {
  private final Run run;
  private final Predicate<Object> hasId;
  private final @Nullable String name;
  private final boolean changes;

  /** The sightings of the reference, and of the name if one is written. The newest is first. */
  private final List<Sighting> meant = new ArrayList<>();

  /** An object with the id. The trail is null if no search leads to it. */
  record Candidate(Object object, @Nullable Trail trail) {}

  /** The name is the one that was pasted with the reference, as in {@code Line#1(tea)}. */
  IdLookup(Run run, String reference, Predicate<Object> hasId, @Nullable String name) {
    this.run = run;
    this.hasId = hasId;
    this.name = name;
    this.changes = run.options().allowMutation();
    for (Sighting each : run.host().identities().sightings(reference)) {
      if (name == null || isNamed(each.name())) {
        meant.add(each);
      }
    }
  }

  /** None if the object is gone, and several if the reference is ambiguous. */
  List<Candidate> candidates() {
    var found = new ArrayList<Candidate>();
    for (Sighting each : meant) {
      Object shown = each.object().get();
      Candidate live = shown == null || !hasId.test(shown) ? null : locate(shown, each);
      if (live != null) {
        found.add(live);
      }
    }
    if (!found.isEmpty()) {
      return found;
    }
    for (Located spot : meant.isEmpty() ? neverShown() : replacements(meant.get(0))) {
      found.add(new Candidate(spot.value(), spot.trail()));
    }
    return found;
  }

  /** The object that was shown last under the reference, wherever it is now. */
  @Nullable Object lastShown() {
    return meant.isEmpty() ? null : meant.get(0).object().get();
  }

  private @Nullable Candidate locate(Object shown, Sighting seen) {
    Predicate<Object> same = each -> each == shown;
    Located near = near(seen);
    List<Located> found =
        near == null ? List.of() : search(same, Search.SHORT).below(List.of(near));
    if (found.isEmpty()) {
      found = search(same, Search.SHORT).fromSources();
    }
    if (!found.isEmpty()) {
      return new Candidate(shown, found.get(0).trail());
    }
    // A function that makes its results anew has shown one object many times.
    return seen.detour() != null && (seen == meant.get(0) || isOther(seen, meant.get(0)))
        ? new Candidate(shown, null)
        : null;
  }

  private static boolean isOther(Sighting one, Sighting other) {
    return one.detour() == other.detour() || !Objects.equals(one.name(), other.name());
  }

  private List<Located> neverShown() {
    if (name == null && !changes) {
      return search(hasId, Long.MAX_VALUE).fromSources();
    }
    List<Located> all = search(hasId, Long.MAX_VALUE).forAll().fromSources();
    List<Located> named = all.stream().filter(spot -> isNamed(nameOf(spot))).toList();
    return named.isEmpty() ? all : named;
  }

  /** What the host has put in the place of an object, as when it has loaded it again. */
  private List<Located> replacements(Sighting seen) {
    Located near = near(seen);
    List<Located> all =
        near == null ? List.of() : search(hasId, Search.SHORT).forAll().below(List.of(near));
    boolean close = !all.isEmpty();
    if (!close) {
      all = search(hasId, Long.MAX_VALUE).forAll().fromSources();
    }
    var plausible = new ArrayList<Located>();
    for (Located spot : all) {
      if (spot.value() == seen.object().get()) {
        return List.of(spot);
      }
      Trail before = seen.trail();
      boolean inPlace =
          close
              || before == null
              || spot.trail().isBeside(before)
              || (near != null && spot.trail().startsWith(near.trail()));
      boolean alike = Objects.equals(seen.name(), nameOf(spot));
      if (changes ? inPlace && alike : inPlace || (alike && seen.name() != null)) {
        plausible.add(spot);
      }
    }
    return plausible;
  }

  private @Nullable Located near(Sighting seen) {
    Trail trail = seen.trail();
    return trail == null ? null : Located.along(run, trail);
  }

  private Search search(Predicate<Object> wanted, long limit) {
    return new Search(run, wanted, limit);
  }

  private @Nullable String nameOf(Located spot) {
    return References.nameOf(run, spot.value());
  }

  /** A table quotes a name that could be misread. */
  private boolean isNamed(@Nullable String actual) {
    return actual != null && (actual.equals(name) || Unparser.quote(actual).equals(name));
  }
}
