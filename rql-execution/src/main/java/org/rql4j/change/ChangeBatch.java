package org.rql4j.change;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All changes of one statement, in the order in which they are made.
 *
 * @param query the statement's text; for undo and redo, that of the statement which is taken back
 *     or repeated
 * @param caller the caller of the view, or else the label that the request gave
 * @param changes for undo, each assignment's old value is the one that is being replaced
 */
public record ChangeBatch(
    Action action, String query, @Nullable Object caller, List<Change> changes) {

  /** Why the changes are made. */
  public enum Action {
    /** A request makes them. */
    APPLY,
    /** A request only checks them. Of the hooks, the validator alone sees this. */
    DRY_RUN,
    UNDO,
    REDO
  }

  /** The changes of a {@code set}; empty for a {@code call}. */
  public List<Change.Assignment> assignments() {
    return only(Change.Assignment.class);
  }

  /** The changes of a {@code call}; empty for a {@code set}. */
  public List<Change.Call> calls() {
    return only(Change.Call.class);
  }

  private <T extends Change> List<T> only(Class<T> kind) {
    return changes.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
