package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.mutate.Evictions.Evicted;
import org.rql4j.internal.run.RetainedSize;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.slf4j.LoggerFactory;

/** One store into a live container, which can be taken back. */
final class Write {
  private final SlotPath location;

  /** The fingerprint of what was here before any write of the statement. */
  private final @Nullable Object found;

  /** The fingerprint of what this write expects to find; once it is settled, of what it left. */
  private @Nullable Object expected;

  /** Whether it undoes the assignment, as opposed to making or redoing it. */
  private final boolean undoes;

  /** What the assignment handed to the slot. Its inverses carry it along. */
  private @Nullable Object value;

  private @Nullable Write inverseOf;
  private @Nullable Snapshot before;
  private @Nullable Runnable restore;

  /** What a bounded map dropped when this write added to it. */
  private List<Evicted> evicted = List.of();

  Write(SlotPath location, Snapshot before) {
    this.location = location;
    this.before = before;
    this.found = before.fingerprint();
    this.expected = found;
    this.undoes = false;
  }

  private Write(Run run, Write done) {
    this.location = done.location;
    this.inverseOf = done;
    this.found = location.fingerprint(run);
    this.expected = found;
    this.undoes = !done.undoes;
    this.value = done.value;
  }

  /** The write that takes this one back. */
  Write inverse(Run run) {
    return new Write(run, this);
  }

  SlotPath location() {
    return location;
  }

  void setValue(@Nullable Object converted) {
    value = converted;
  }

  void perform(Run run) throws Throwable {
    Object container = location.container(run);
    if (inverseOf != null) {
      before = Snapshot.of(run, location, location.slot.get(run, container));
    }
    restore = location.slot.snapshot(container);
    Evictions watch = Evictions.before(run, location.slot, container);
    if (inverseOf != null) {
      inverseOf.putBack(run);
    } else {
      location.slot.put(run, container, value);
    }
    evicted = watch == null ? List.of() : watch.since();
  }

  List<Evicted> evicted() {
    return evicted;
  }

  /** The entries that it has put back, if it takes back a write that evicted them. */
  List<Evicted> readmitted() {
    return inverseOf == null ? List.of() : inverseOf.evicted;
  }

  /** Whether it has run to take another write back, and what is here is not what that one found. */
  boolean failedToRestore(Run run) {
    return inverseOf != null && !inverseOf.isRestored(run) && !drifts(run);
  }

  /** Tries to restore the old value; {@link #isRestored} tells whether that worked. */
  void rollBack(Run run) {
    if (before == null) {
      return;
    }
    try {
      putBack(run);
    } catch (Throwable thrown) {
      // A setter that refused the new value may refuse the old one too, having changed nothing.
      LoggerFactory.getLogger(Write.class).debug("Restoring a value threw {}", Thrown.name(thrown));
    }
  }

  boolean isRestored(Run run) {
    if (before == null || Objects.equals(found, location.fingerprint(run))) {
      return true;
    }
    try {
      return LenientEquality.isKept(run, before.copy(), location.read(run));
    } catch (Throwable unreadable) {
      return false;
    }
  }

  private void putBack(Run run) throws Throwable {
    Snapshot old = requireNonNull(before);
    if (restore != null) {
      restore.run();
    } else if (undoes && wasAltered(run, old)) {
      // The setter made that value of the assigned one, and would alter it once more.
      location.slot.put(run, location.container(run), value);
    } else if (!old.isIntact(run) || location.read(run) != old.raw()) {
      location.slot.put(run, location.container(run), old.restorable(run, location.slot.type()));
    }
    for (Evicted each : evicted) {
      var slot = new PartSlots.Entry(location.slot.type(), each.key());
      // If the host has loaded the entry again, its value is the newer one.
      if (slot.get(run, location.container(run)) == Slot.ABSENT) {
        slot.put(run, location.container(run), each.value());
      }
    }
  }

  private boolean wasAltered(Run run, Snapshot result) {
    return location.slot instanceof MemberSlot
        && value != result.raw()
        && !Objects.equals(result.fingerprint(), Fingerprint.of(run, value, false));
  }

  /** Notes what the request has left here. */
  void recordFinalState(Run run) {
    expected = location.fingerprint(run);
    inverseOf = null;
  }

  /** Whether what is here is what this write handed over. */
  boolean stillHolds(Run run) {
    return Objects.equals(Fingerprint.of(run, value, false), location.fingerprint(run));
  }

  void addNewSizeTo(RetainedSize size) {
    size.addFingerprint(expected);
  }

  void addOldSizeTo(RetainedSize size) {
    if (before != null) {
      size.add(before.raw());
      size.add(before.copy());
      size.add(before.fingerprint());
    }
    size.add(found);
    size.add(value);
    size.add(restore);
    evicted.forEach(size::add);
  }

  boolean hasChanged(Run run) {
    return !Objects.equals(expected, location.fingerprint(run)) && !drifts(run);
  }

  private boolean drifts(Run run) {
    try {
      return location.slot instanceof MemberSlot slot
          && slot.member.drifts(location.container(run));
    } catch (Throwable unreadable) {
      return false;
    }
  }
}
