package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.slf4j.LoggerFactory;

/** One store into a live container, which can be taken back. */
final class Write {
  private final Location location;
  private @Nullable Write inverseOf;
  private @Nullable Kept before;
  private @Nullable Runnable restore;
  private @Nullable Object value;

  /** The fingerprint of what this write expects to find; once it is settled, of what it left. */
  private @Nullable Object expected;

  Write(Location location, Kept before) {
    this.location = location;

    this.before = before;
    this.expected = before.fingerprint();
  }

  private Write(Run run, Write done) {
    this.location = done.location;
    this.inverseOf = done;
    this.expected = location.fingerprint(run);
  }

  /** The write that takes this one back. */
  Write inverse(Run run) {
    return new Write(run, this);
  }

  Location location() {
    return location;
  }

  void setValue(@Nullable Object converted) {
    value = converted;
  }

  void perform(Run run) throws Throwable {
    Object container = location.container(run);
    if (inverseOf != null) {
      before = Kept.of(run, location, location.slot.get(run, container));
    }
    restore = location.slot.snapshot(container);
    if (inverseOf != null) {
      inverseOf.putBack(run);
    } else {
      location.slot.put(run, container, value);
    }
  }

  /** Restores the old value, and tells whether that is known to have worked. */
  boolean rollBack(Run run) {
    if (before == null) {
      return true;
    }
    try {
      putBack(run);
    } catch (Throwable thrown) {
      // A setter that refused the new value may refuse the old one too, having changed nothing.
      LoggerFactory.getLogger(Write.class).debug("Restoring a value threw {}", Thrown.name(thrown));
    }
    return isRestored(run);
  }

  boolean isRestored(Run run) {
    return before == null || Objects.equals(before.fingerprint(), location.fingerprint(run));
  }

  private void putBack(Run run) throws Throwable {
    Kept old = requireNonNull(before);
    if (restore != null) {
      restore.run();
    } else if (!old.isIntact(run) || location.read(run) != old.raw()) {
      location.slot.put(run, location.container(run), old.restorable(run, location.slot.type()));
    }
  }

  /** Notes what the request has left here. */
  void settle(Run run) {
    expected = location.fingerprint(run);
    value = null;
    inverseOf = null;
  }

  boolean hasMoved(Run run) {
    return !Objects.equals(expected, location.fingerprint(run));
  }
}
