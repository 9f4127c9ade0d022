package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;
import static org.rql4j.internal.mutate.LenientEquality.isSame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;
import org.rql4j.internal.coerce.Copies;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.run.RetainedSize;
import org.rql4j.internal.run.Run;
import org.rql4j.result.Code;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/** The assignments of one {@code set}. */
final class SetBatch extends Batch {
  private static final List<String> COLUMNS = List.of("$ref", "member", "old", "new");
  private static final List<String> NOTED_COLUMNS = List.of("$ref", "member", "old", "new", "note");
  private static final int BYTES_PER_ROW = 400;

  private final List<ReceiptRow> rows;
  private final List<Write> writes;
  private int begun;
  private boolean finalStateRecorded;
  private @Nullable Object @Nullable [] readBack;

  /** The entries that bounded maps have dropped, or got back, along with the assignments. */
  private final List<Change.Assignment> sideEffects = new ArrayList<>(0);

  /** After a rollback, the assignments that it could not take back. */
  private @Nullable List<Change> unrestored;

  SetBatch(List<ReceiptRow> rows, List<Write> writes) {
    this.rows = rows;
    this.writes = writes;
  }

  @Override
  boolean isEmpty() {
    return rows.isEmpty();
  }

  @Override
  List<Change> changes() {
    if (unrestored != null) {
      return unrestored;
    }
    var changes = new ArrayList<Change>(rows.size());
    for (ReceiptRow row : rows) {
      changes.add(row.change(newValue(changes.size())));
    }
    changes.addAll(sideEffects);
    return Collections.unmodifiableList(changes);
  }

  private @Nullable Object newValue(int row) {
    return readBack == null ? rows.get(row).planned() : readBack[row];
  }

  @Override
  public List<?> fingerprint(Run run) {
    var prints = new ArrayList<@Nullable Object>();
    for (ReceiptRow row : rows) {
      Object map = Container.identityOf(row.target());
      prints.add(row.ref() != null ? row.ref() : run.host().identities().handleOf(map));
      prints.add(Fingerprint.detached(run, row.owner() instanceof Map ? null : row.owner()));
      prints.add(row.path());
      prints.add(row.added() ? Slot.ABSENT : Fingerprint.detached(run, row.old()));
      prints.add(Fingerprint.detached(run, row.given()));
    }
    return prints;
  }

  @Override
  void perform(Run run, Runnable between) {
    for (Write write : writes) {
      if (begun > 0) {
        between.run();
      }
      begun++;
      try {
        write.perform(run);
      } catch (Throwable thrown) {
        ReceiptRow row = rowsOf(write).findFirst().orElseThrow();
        throw new RqlException(
            Code.COERCION_FAILED,
            "setting %s to %s threw %s"
                .formatted(
                    row.label(),
                    MessageText.value(run, row.planned()),
                    write.location().describe(run, thrown)));
      }
    }
    @Nullable Object[] values = new Object[rows.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = current(run, rows.get(i), rows.get(i).planned(), false);
    }
    readBack = values;
    for (int i = 0; i < values.length; i++) {
      requireEffect(run, rows.get(i), values[i]);
    }
    for (Write write : writes) {
      write.evicted().forEach(each -> noteSideEffect(run, write, each, true));
      write.readmitted().forEach(each -> noteSideEffect(run, write, each, false));
      if (write.failedToRestore(run)) {
        throw new RqlException(
            Code.UNSUPPORTED,
            "the earlier value of "
                + labelOf(write)
                + " cannot be put back, because its setter alters what it is given",
            "set the value that you want instead");
      }
    }
  }

  private void noteSideEffect(Run run, Write write, Evictions.Evicted entry, boolean lost) {
    ReceiptRow row = rowsOf(write).findFirst().orElseThrow();
    Object key = run.enter(entry.key());
    String path = row.path().substring(0, row.holderLength()) + MessageText.key(run, key);
    Object value = write.location().seeBeside(run, key, entry.value());
    sideEffects.add(
        new Change.Assignment(
            row.target(), row.ref(), row.owner(), path, lost ? value : null, lost ? null : value));
  }

  /** Only a write can tell a getter's copy of an object from its facade for something shared. */
  private static void requireEffect(Run run, ReceiptRow row, @Nullable Object now) {
    if (row.write().location().isInNewObject()
        && isSame(run, row.old(), now)
        && !isSame(run, row.old(), row.planned())) {
      throw new RqlException(
          Code.INVALID_PLAN,
          "setting "
              + row.label()
              + " had no effect: a getter on the way gives a new object on each read",
          "assign that object as a whole");
    }
  }

  /** What a query would read there now, or else {@code instead}. */
  private static @Nullable Object current(
      Run run, ReceiptRow row, @Nullable Object instead, boolean toKeep) {
    SlotPath location = row.location();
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
  void rollBack(Run run, List<String> staying, boolean overtaken) {
    for (int i = begun - 1; i >= 0; i--) {
      if (!overtaken || writes.get(i).stillHolds(run)) {
        writes.get(i).rollBack(run);
      }
    }
    // Only now can it be told, as restoring one member may mend or spoil another.
    var left = new ArrayList<Change>();
    for (Write write : writes.subList(0, begun)) {
      if (!write.isRestored(run)) {
        for (ReceiptRow row : rowsOf(write).toList()) {
          staying.add(row.label() + " could not be restored");
          left.add(row.change(current(run, row, row.planned(), true)));
        }
      }
    }
    unrestored = List.copyOf(left);
  }

  @Override
  boolean survivesRollBack() {
    return false;
  }

  private String labelOf(Write write) {
    return rowsOf(write).findFirst().orElseThrow().label();
  }

  private Stream<ReceiptRow> rowsOf(Write write) {
    return rows.stream().filter(row -> row.write() == write);
  }

  @Override
  Payload.Receipt receipt(Run run, boolean dryRun) {
    var listed = new ArrayList<@Nullable Object[]>();
    boolean noted = false;
    for (int i = 0; i < rows.size(); i++) {
      ReceiptRow row = rows.get(i);
      Object now = newValue(i);
      if (row.added() || !isSame(run, row.old(), row.planned()) || !isSame(run, row.old(), now)) {
        String note = noteOn(run, row, now);
        noted |= note != null;
        listed.add(new @Nullable Object[] {row.ref(), row.path(), row.old(), now, note});
      }
    }
    List<String> columns = noted ? NOTED_COLUMNS : COLUMNS;
    var receipt = new Receipt(run, columns, dryRun);
    listed.forEach(cells -> receipt.add(Arrays.copyOf(cells, columns.size())));
    for (Change.Assignment each : sideEffects) {
      receipt.add(each.ref(), each.member(), each.oldValue(), each.newValue());
    }
    return receipt.finish(rows.size() - listed.size());
  }

  /** What the host's hooks say of an assignment. It has been made, so they cannot fail it. */
  private static @Nullable String noteOn(Run run, ReceiptRow row, @Nullable Object now) {
    String notes = null;
    for (Function<Change.Assignment, @Nullable String> hook : run.host().changes().notes()) {
      try {
        String note = hook.apply(row.change(now));
        notes = note == null ? notes : notes == null ? note : notes + "; " + note;
      } catch (Throwable thrown) {
        if (run.warnings().isFirst(Code.HOOK_THREW, "note")) {
          String message =
              "the host's hook for notes threw " + row.location().describe(run, thrown);
          run.warnings().add(Code.HOOK_THREW, message, null, null);
        }
      }
    }
    return notes;
  }

  @Override
  void recordFinalState(Run run) {
    finalStateRecorded = true;
    for (Write write : writes) {
      write.recordFinalState(run);
    }
  }

  @Override
  void addSizeTo(RetainedSize size) {
    for (ReceiptRow row : rows) {
      size.ignore(row.target());
      size.ignore(row.owner());
      size.addBytes(BYTES_PER_ROW);
    }
    writes.forEach(write -> write.addNewSizeTo(size));
    writes.forEach(write -> write.addOldSizeTo(size));
    rows.forEach(row -> size.add(row.given()));
  }

  @Override
  @Nullable String changedValue(Run run) {
    for (Write write : writes) {
      if (finalStateRecorded) {
        write.location().follow(run);
      }
      if (write.hasChanged(run)) {
        return labelOf(write);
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
    var opposite = new ArrayList<ReceiptRow>();
    for (ReceiptRow row : rows) {
      Write write = requireNonNull(inverses.get(row.write()));
      Object now = current(run, row, newValue(opposite.size()), true);
      opposite.add(
          new ReceiptRow(
              row.target(),
              row.ref(),
              row.owner(),
              row.path(),
              row.holderLength(),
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
