package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.EqualityIndex;

/** A pipeline as a value. */
public abstract class Subquery extends Node {
  /** Binds subqueries, for which the stages are needed. */
  public interface Factory {
    Subquery bind(Expr.Subquery expr);
  }

  protected Subquery(Run run, Expr.Subquery expr) {
    super(run, expr);
  }

  /**
   * Whether its value is the list of its items, and not that of a last stage such as {@code sum}.
   */
  protected abstract boolean givesList();

  /**
   * Makes it collect its items in an index, if that can serve many items; tells whether it does.
   */
  protected abstract boolean becomeIndex();

  /** The items, after {@link #becomeIndex}; null if its source is missing or an error. */
  protected abstract @Nullable EqualityIndex index(@Nullable Object item);
}
