package org.rql4j.change;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.QueryResult;

/**
 * The recent changes of an engine or a view, one step for each request. Thread-safe.
 *
 * <p>Undo and redo answer with a receipt, or else with an error and nothing changed: when there is
 * no step, when a value is no longer what the step left, or when the step has a call that did not
 * say how to undo it. A method that a query calls may use them; that call then adds no step of its
 * own. Inside the call of a tool, only the steps with that call's label are seen.
 */
public interface History {
  /** Takes back the newest step. */
  default QueryResult undo() {
    return undo(null);
  }

  /** Takes back the newest step, and names the caller to the host's hooks. */
  QueryResult undo(@Nullable Object caller);

  /** Repeats the step that was last undone. */
  default QueryResult redo() {
    return redo(null);
  }

  /** Repeats the step that was last undone, and names the caller to the host's hooks. */
  QueryResult redo(@Nullable Object caller);

  /** The steps that undo would take back, the next one first. */
  List<Step> undoSteps();

  /** The steps that redo would repeat, the next one first. */
  List<Step> redoSteps();

  /** Forgets the newest step, whose changes stay, so that undo reaches the one before it. */
  void forgetNewest();

  /** Forgets all steps, and lets go of the objects that they touched. */
  void clear();

  /**
   * One request that changed something.
   *
   * @param changes how many assignments and calls it made
   * @param undoable false if it has a call that did not say how to undo it
   */
  record Step(String query, int changes, boolean undoable) {}
}
