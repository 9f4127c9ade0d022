package org.rql4j.internal.mutate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;
import org.rql4j.internal.run.RetainedSize;
import org.rql4j.internal.run.Run;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;

/** The changes of one statement, from planned to made. It belongs to no run, so it can be kept. */
public abstract class Batch {
  Batch() {}

  /** Whether it has no target. */
  abstract boolean isEmpty();

  /** For hooks: as planned; once performed, what came of them; once rolled back, what stays. */
  abstract List<Change> changes();

  /** The targets and values, in a form that {@code equals} compares and that holds no object. */
  public abstract List<?> fingerprint(Run run);

  /**
   * Makes the changes. If it throws, {@link #rollBack} deals with those made so far.
   *
   * @param between runs before each change but the first, and may throw
   */
  abstract void perform(Run run, Runnable between);

  /**
   * Takes back what can be taken back, and adds a line for anything that stays.
   *
   * @param overtaken whether other requests have run since, whose writes have to stay
   */
  abstract void rollBack(Run run, List<String> staying, boolean overtaken);

  /** Whether the changes that were made are meant to stay after {@link #rollBack}. */
  abstract boolean survivesRollBack();

  abstract Payload.Receipt receipt(Run run, boolean dryRun);

  /** Notes the state in which the request has left what it changed. */
  void recordFinalState(Run run) {}

  /** Counts what keeping it for undo holds on to. */
  abstract void addSizeTo(RetainedSize size);

  /** Names a value that is not what the plan found or, once settled, what it left; else null. */
  @Nullable String changedValue(Run run) {
    return null;
  }

  /** How many of the changes that were made matter to undo. */
  abstract int effects();

  /** Names a change that cannot be taken back; null if there is none. */
  @Nullable String irreversible() {
    return null;
  }

  /** The changes that take these back. */
  abstract Batch inverse(Run run);

  /** The method that is running has used undo or redo, so it is no step itself. */
  void noteUndoFromCall() {}

  /** The diagnostic with one more clause in its message. */
  static Diagnostic extended(Diagnostic diagnostic, String clause) {
    return new Diagnostic(
        diagnostic.severity(),
        diagnostic.code(),
        diagnostic.message() + "; " + clause,
        diagnostic.hint(),
        diagnostic.at());
  }
}
