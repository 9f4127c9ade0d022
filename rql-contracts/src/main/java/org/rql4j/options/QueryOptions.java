package org.rql4j.options;

import org.jspecify.annotations.Nullable;

/** How one request runs. Immutable; start from {@link #defaults()}. */
public final class QueryOptions {
  private static final QueryOptions DEFAULTS =
      new QueryOptions(Budgets.defaults(), false, false, null);

  private final Budgets budgets;
  private final boolean allowMutation;
  private final boolean dryRun;
  private final @Nullable Object caller;

  private QueryOptions(
      Budgets budgets, boolean allowMutation, boolean dryRun, @Nullable Object caller) {
    this.budgets = budgets;
    this.allowMutation = allowMutation;
    this.dryRun = dryRun;
    this.caller = caller;
  }

  /** A request that only reads, with the engine's budgets. */
  public static QueryOptions defaults() {
    return DEFAULTS;
  }

  /** A copy with these limits for each statement, in place of the current ones. */
  public QueryOptions withBudgets(Budgets budgets) {
    return new QueryOptions(budgets, allowMutation, dryRun, caller);
  }

  /** A copy with one more limit set. */
  public QueryOptions withBudget(Budget budget, long limit) {
    return withBudgets(budgets.with(budget, limit));
  }

  /**
   * A copy that is, or is not, a mutation request. Each statement of a mutation request must end in
   * {@code set} or {@code call}.
   */
  public QueryOptions withMutation(boolean allowMutation) {
    return new QueryOptions(budgets, allowMutation, dryRun, caller);
  }

  /** A copy that is, or is not, a dry run. A dry run checks a mutation but changes nothing. */
  public QueryOptions withDryRun(boolean dryRun) {
    return new QueryOptions(budgets, allowMutation, dryRun, caller);
  }

  /**
   * A copy with a label for who is asking, which the host's hooks receive. A view made by {@code
   * Engine.forCaller} ignores the label and passes its own caller.
   */
  public QueryOptions withCaller(@Nullable Object caller) {
    return new QueryOptions(budgets, allowMutation, dryRun, caller);
  }

  /** See {@link #withBudgets}. */
  public Budgets budgets() {
    return budgets;
  }

  /** See {@link #withMutation}. */
  public boolean allowMutation() {
    return allowMutation;
  }

  /** See {@link #withDryRun}. */
  public boolean dryRun() {
    return dryRun;
  }

  /** See {@link #withCaller}. */
  public @Nullable Object caller() {
    return caller;
  }
}
