package org.rql4j.options;

import org.jspecify.annotations.Nullable;

/**
 * How one request runs. Start from {@link #defaults()}.
 *
 * @param budgets limits for each statement
 * @param allowMutation makes this a mutation request: every statement must end in {@code set} or
 *     {@code call}
 * @param dryRun plans and checks a mutation, but changes nothing
 * @param caller a label for who is asking, which the host's hooks get. A view ignores it.
 */
public record QueryOptions(
    Budgets budgets, boolean allowMutation, boolean dryRun, @Nullable Object caller) {
  private static final QueryOptions DEFAULTS =
      new QueryOptions(Budgets.defaults(), false, false, null);

  /** A read request with the engine's budgets. */
  public static QueryOptions defaults() {
    return DEFAULTS;
  }

  /** A copy with these budgets in place of the current ones. */
  public QueryOptions withBudgets(Budgets budgets) {
    return new QueryOptions(budgets, allowMutation, dryRun, caller);
  }

  /** A copy with one more limit set. */
  public QueryOptions withBudget(Budget budget, long limit) {
    return withBudgets(budgets.with(budget, limit));
  }

  /** A copy that is, or is not, a mutation request. */
  public QueryOptions withMutation(boolean allowMutation) {
    return new QueryOptions(budgets, allowMutation, dryRun, caller);
  }

  /** A copy that is, or is not, a dry run. */
  public QueryOptions withDryRun(boolean dryRun) {
    return new QueryOptions(budgets, allowMutation, dryRun, caller);
  }

  /** A copy that names the caller to the host's hooks. */
  public QueryOptions withCaller(@Nullable Object caller) {
    return new QueryOptions(budgets, allowMutation, dryRun, caller);
  }
}
