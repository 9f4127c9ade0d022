package org.rql4j.internal.mutate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.BatchValidator;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.change.ChangePolicy;
import org.rql4j.internal.run.RetainedSize;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;
import org.slf4j.LoggerFactory;

/**
 * Makes the changes of one request, all or nothing. No budget applies inside a write, and none to a
 * rollback, but no write or call begins after the deadline.
 */
public final class Transaction implements AutoCloseable {
  private final Supplier<Run> runs;
  private final List<Run> opened = new ArrayList<>();
  private final WriteLease lease;
  private final ChangePolicy policy;
  private final ChangeBatch.Action action;
  private final @Nullable Object caller;

  /** Every statement that got as far as changing something. */
  private final List<Journal.Entry> begun = new ArrayList<>();

  /** Those of them that have not been taken back. */
  private final List<Journal.Entry> standing = new ArrayList<>();

  public Transaction(
      Supplier<Run> runs,
      WriteLease lease,
      ChangePolicy policy,
      ChangeBatch.Action action,
      @Nullable Object caller) {
    this.runs = runs;
    this.lease = lease;
    this.policy = policy;
    this.action = action;
    this.caller = caller;
  }

  private Run newRun() {
    Run run = runs.get();
    opened.add(run);
    return run;
  }

  /** A run that no budget and no interrupt can end. */
  public Run unlimitedRun() {
    Run run = newRun();
    run.meter().lift();
    return run;
  }

  /** Asks the hooks and makes the changes. If it throws, {@link #abort} has to follow. */
  public QueryResult perform(String query, Batch batch) {
    Run run = unlimitedRun();
    boolean dryRun = action == ChangeBatch.Action.DRY_RUN;
    if (!isUndoOrRedo()) {
      lease.requireInTime();
      if (!batch.isEmpty() && !policy.validators().isEmpty()) {
        lease.runHook(() -> validate(run, query, batch));
      }
    }
    if (!batch.isEmpty() && !dryRun) {
      approve(run, query, batch);
      // Undo goes on to its end once it has begun, as its step may have had a longer timeout.
      if (!isUndoOrRedo() || begun.isEmpty()) {
        lease.beginWrite();
      }
      var entry = new Journal.Entry(query, batch);
      begun.add(entry);
      standing.add(entry);
      batch.perform(run, isUndoOrRedo() ? lease::regain : lease::beginWrite);
    }
    Run encoding = newRun();
    Payload receipt = batch.receipt(encoding, dryRun);
    var warnings = new ArrayList<>(run.warnings().all());
    warnings.addAll(encoding.warnings().all());
    return new QueryResult(receipt, warnings, null);
  }

  /** As {@link #perform}, for the changes that take back those of an earlier statement. */
  public QueryResult reverse(Journal.Entry done) {
    return perform(done.query(), done.batch().inverse(unlimitedRun()));
  }

  private void validate(Run run, String query, Batch batch) {
    for (BatchValidator validator : policy.validators()) {
      String reason;
      try {
        reason = validator.refusal(new ChangeBatch(action, query, caller, batch.changes()));
      } catch (Throwable thrown) {
        reason = Thrown.text(run, thrown);
      }
      if (reason != null) {
        throw new RqlException(Code.INVALID_VALUE, "the host refused the changes: " + reason);
      }
    }
  }

  private void approve(Run run, String query, Batch batch) {
    for (Consumer<ChangeBatch> hook : policy.beforeWrite()) {
      if (!isUndoOrRedo() || begun.isEmpty()) {
        lease.requireInTime();
      }
      lease.runApproval(() -> ask(hook, run, query, batch));
    }
    // A hook may have waited for a person, while the program ran on.
    String changedValue = policy.beforeWrite().isEmpty() ? null : batch.changedValue(run);
    if (changedValue != null) {
      throw new RqlException(
          Code.STALE_REF,
          changedValue + " changed while the request waited for approval",
          "send it again");
    }
  }

  private void ask(Consumer<ChangeBatch> hook, Run run, String query, Batch batch) {
    try {
      hook.accept(new ChangeBatch(action, query, caller, batch.changes()));
    } catch (Throwable thrown) {
      throw new RqlException(
          Code.PERMISSION_DENIED,
          "the host did not approve the changes: " + Thrown.text(run, thrown));
    }
  }

  /** Takes back all that can be, and returns the error with a word on what that left. */
  public Diagnostic abort(Diagnostic error) {
    if (begun.isEmpty()) {
      return error;
    }
    Run run = unlimitedRun();
    var staying = new ArrayList<String>();
    for (int i = begun.size() - 1; i >= 0; i--) {
      begun.get(i).batch().rollBack(run, staying, lease.regain() && !isUndoOrRedo());
    }
    boolean wrote = begun.stream().anyMatch(entry -> entry.batch() instanceof SetBatch);
    standing.removeIf(entry -> !entry.batch().survivesRollBack());
    if (wrote) {
      staying.add(
          staying.isEmpty() ? "every assignment was taken back" : "all else was taken back");
    }
    return staying.isEmpty() ? error : Batch.extended(error, String.join("; ", staying));
  }

  /** Whether the statement's changes were made and are still there. */
  public boolean keeps(Batch batch) {
    return standing.stream().anyMatch(entry -> entry.batch() == batch);
  }

  /** Ends the request, and returns what stays of it as a step for the history. */
  public Journal finish(String query) {
    var size = new RetainedSize();
    if (policy.historySize() > 0) {
      Run run = unlimitedRun();
      for (Journal.Entry entry : standing) {
        entry.batch().recordFinalState(run);
        entry.batch().addSizeTo(size);
      }
    }
    return new Journal(query, List.copyOf(standing), size.total());
  }

  /** Tells the committed hooks of what stays, and returns a warning for each that threw. */
  public List<Diagnostic> notifyCommitted() {
    var warnings = new ArrayList<Diagnostic>();
    for (Journal.Entry entry : begun) {
      for (Consumer<ChangeBatch> hook : policy.committed()) {
        try {
          List<Change> changes = entry.batch().changes();
          if (!changes.isEmpty()) {
            lease.runHook(
                () -> hook.accept(new ChangeBatch(action, entry.query(), caller, changes)));
          }
        } catch (Throwable thrown) {
          LoggerFactory.getLogger(Transaction.class).warn("A committed hook failed", thrown);
          String cause = Thrown.text(newRun(), thrown);
          warnings.add(
              Diagnostic.warning(
                  Code.HOOK_THREW,
                  "the changes stay, but the host's committed hook threw " + cause));
        }
      }
    }
    return warnings;
  }

  /** Closes the streams that sources gave it. A failure cannot take the changes back. */
  @Override
  public void close() {
    for (Run run : opened) {
      try {
        run.close();
      } catch (RuntimeException | Error e) {
        LoggerFactory.getLogger(Transaction.class).warn("A source's stream failed to close", e);
      }
    }
  }

  /** Whether this is an undo or a redo. */
  public boolean isUndoOrRedo() {
    return action == ChangeBatch.Action.UNDO || action == ChangeBatch.Action.REDO;
  }

  /** Whether a method that it calls may use undo or redo now. If so, that call is no step. */
  public boolean allowsUndoFromCall() {
    if (isUndoOrRedo() || new Journal("", begun, 0).effects() > 0) {
      return false;
    } else if (!begun.isEmpty()) {
      begun.get(begun.size() - 1).batch().noteUndoFromCall();
    }
    return true;
  }
}
