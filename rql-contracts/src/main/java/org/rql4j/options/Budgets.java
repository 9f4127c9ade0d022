package org.rql4j.options;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An immutable set of limits. One that is not set falls back to the engine's. */
public final class Budgets {
  private static final Budgets NONE = new Budgets(new EnumMap<>(Budget.class));

  private final EnumMap<Budget, Long> limits;

  private Budgets(EnumMap<Budget, Long> limits) {
    this.limits = limits;
  }

  /** Budgets that set no limit of their own. */
  public static Budgets defaults() {
    return NONE;
  }

  /**
   * A copy with one limit set.
   *
   * @throws IllegalArgumentException if the limit is below {@link Budget#least()}
   */
  public Budgets with(Budget budget, long limit) {
    if (limit < budget.least()) {
      throw new IllegalArgumentException(
          budget.key() + " must be at least " + budget.least() + ", but is " + limit);
    }
    var copy = new EnumMap<>(limits);
    copy.put(budget, limit);
    return new Budgets(copy);
  }

  /** The limit set here, or {@code fallback}. */
  public long get(Budget budget, long fallback) {
    Long limit = limits.get(budget);
    return limit == null ? fallback : limit;
  }

  /** The limits that are set. */
  public Map<Budget, Long> asMap() {
    return Collections.unmodifiableMap(limits);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Budgets that && limits.equals(that.limits);
  }

  @Override
  public int hashCode() {
    return limits.hashCode();
  }

  @Override
  public String toString() {
    return limits.toString();
  }
}
