package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;
import org.rql4j.internal.coerce.Copies;
import org.rql4j.internal.coerce.Shown;
import org.rql4j.internal.data.JsonView;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Truth;
import org.rql4j.result.Code;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/** The assignments of one {@code set}. */
final class SetBatch extends Batch {
  private static final List<String> COLUMNS = List.of("$ref", "member", "old", "new");

  private final List<Assigned> rows;
  private final List<Write> writes;
  private int begun;
  private boolean settled;
  private @Nullable Object @Nullable [] readBack;

  SetBatch(List<Assigned> rows, List<Write> writes) {
    this.rows = rows;
    this.writes = writes;
  }

  @Override
  boolean isEmpty() {
    return rows.isEmpty();
  }

  @Override
  List<Change> changes() {
    var changes = new ArrayList<Change>(rows.size());
    for (Assigned row : rows) {
      Object now = newValue(changes.size());
      changes.add(
          new Change.Assignment(row.target(), row.ref(), row.owner(), row.path(), row.old(), now));
    }
    return Collections.unmodifiableList(changes);
  }

  private @Nullable Object newValue(int row) {
    return readBack == null ? rows.get(row).planned() : readBack[row];
  }

  @Override
  public List<?> fingerprint(Run run) {
    var prints = new ArrayList<@Nullable Object>();
    for (Assigned row : rows) {
      Object map = row.target() instanceof JsonView view ? view.node() : row.target();
      prints.add(row.ref() != null ? row.ref() : run.host().identities().handleOf(map));
      prints.add(Fingerprint.detached(run, row.owner() instanceof Map ? null : row.owner()));
      prints.add(row.path());
      prints.add(row.added() ? Slot.ABSENT : Fingerprint.detached(run, row.old()));
      prints.add(Fingerprint.detached(run, row.given()));
    }
    return prints;
  }

  @Override
  void perform(Run run) {
    for (Write write : writes) {
      begun++;
      try {
        write.perform(run);
      } catch (Throwable thrown) {
        Assigned row = rowsOf(write).findFirst().orElseThrow();
        throw new RqlException(
            Code.COERCION_FAILED,
            "setting %s to %s threw %s"
                .formatted(
                    row.label(),
                    Shown.value(run, row.planned()),
                    write.location().describe(run, thrown)));
      }
    }
    @Nullable Object[] values = new Object[rows.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = current(run, rows.get(i), rows.get(i).planned(), false);
    }
    readBack = values;
  }

  /** What a query would read there now, or else {@code instead}. */
  private static @Nullable Object current(
      Run run, Assigned row, @Nullable Object instead, boolean toKeep) {
    Location location = row.location();
    try {
      Object raw = location.read(run);
      return location.see(run, toKeep ? Copies.of(run, raw) : raw);
    } catch (Throwable thrown) {
      if (!toKeep && run.warnings().isFirst(Code.GETTER_THREW, row.path())) {
        String message = "reading back " + row.label() + " threw " + location.describe(run, thrown);
        run.warnings().add(Code.GETTER_THREW, message, "the receipt shows what was written", null);
      }
      return instead;
    }
  }

  @Override
  void rollBack(Run run, List<String> staying) {
    var doubtful = new ArrayList<Write>();
    while (begun > 0) {
      Write write = writes.get(--begun);
      if (!write.rollBack(run)) {
        doubtful.add(write);
      }
    }
    // Restoring an earlier member may have put a later one right as well.
    for (Write write : doubtful) {
      if (!write.isRestored(run)) {
        rowsOf(write).forEach(row -> staying.add(row.label() + " could not be restored"));
      }
    }
  }

  @Override
  boolean outlastsRollBack() {
    return false;
  }

  private Stream<Assigned> rowsOf(Write write) {
    return rows.stream().filter(row -> row.write() == write);
  }

  @Override
  Payload.Receipt receipt(Run run, boolean dryRun) {
    var receipt = new Receipt(run, COLUMNS, dryRun);
    for (int i = 0; i < rows.size(); i++) {
      Assigned row = rows.get(i);
      Object now = newValue(i);
      if (!row.added() && isSame(run, row.old(), row.planned()) && isSame(run, row.old(), now)) {
        receipt.addUnchanged();
      } else {
        receipt.add(row.ref(), row.path(), row.old(), now);
      }
    }
    return receipt.finish();
  }

  private static boolean isSame(Run run, @Nullable Object old, @Nullable Object now) {
    try {
      return Equality.equal(run, old, now) == Truth.TRUE;
    } catch (RuntimeException | Error undecided) {
      return false;
    }
  }

  @Override
  void settle(Run run) {
    settled = true;
    for (Write write : writes) {
      write.settle(run);
    }
  }

  @Override
  @Nullable String moved(Run run) {
    for (Write write : writes) {
      if (settled) {
        write.location().follow(run);
      }
      if (write.hasMoved(run)) {
        return rowsOf(write).findFirst().orElseThrow().label();
      }
    }
    return null;
  }

  @Override
  int effects() {
    return rows.size();
  }

  @Override
  Batch inverse(Run run) {
    var inverses = new IdentityHashMap<Write, Write>();
    var reversed = new ArrayList<Write>();
    for (int i = writes.size() - 1; i >= 0; i--) {
      reversed.add(writes.get(i).inverse(run));
      inverses.put(writes.get(i), reversed.get(reversed.size() - 1));
    }
    var opposite = new ArrayList<Assigned>();
    for (Assigned row : rows) {
      Write write = requireNonNull(inverses.get(row.write()));
      Object now = current(run, row, newValue(opposite.size()), true);
      opposite.add(
          new Assigned(
              row.target(),
              row.ref(),
              row.owner(),
              row.path(),
              row.location(),
              write,
              now,
              row.added(),
              null,
              row.old()));
    }
    return new SetBatch(opposite, reversed);
  }
}
