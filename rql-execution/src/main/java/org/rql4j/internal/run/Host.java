package org.rql4j.internal.run;

import java.time.Clock;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.ChangePolicy;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.module.HintStyle;
import org.rql4j.module.HostFunction;
import org.rql4j.module.HostStage;
import org.rql4j.module.Source;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

/** Everything that a host has configured, and what its engine remembers between requests. */
public record Host(
    TypeModels models,
    Map<String, Source> sources,
    Map<String, HostFunction> functions,
    Map<String, HostStage> stages,
    Budgets budgets,
    Budgets caps,
    boolean mutations,
    ChangePolicy changes,
    HintStyle hints,
    Identities identities,
    Clock clock) {

  /** The same host, for callers who need other hints. */
  public Host withHints(HintStyle style) {
    return new Host(
        models,
        sources,
        functions,
        stages,
        budgets,
        caps,
        mutations,
        changes,
        style,
        identities,
        clock);
  }

  /** The same host, for callers who may change nothing. */
  public Host readOnly() {
    return new Host(
        models,
        sources,
        functions,
        stages,
        budgets,
        caps,
        false,
        changes,
        hints,
        identities,
        clock);
  }

  /** The same host, for a caller who has been shown no object. */
  public Host withOwnReferences() {
    Identities own = identities.forOtherCaller();
    return new Host(
        models, sources, functions, stages, budgets, caps, mutations, changes, hints, own, clock);
  }

  /** The limit that holds for a request. */
  public long limit(Budget budget, Budgets requested) {
    long standard =
        budget == Budget.MAX_MUTATION_TARGETS ? changes.targetLimit() : budget.defaultValue();
    long limit = requested.get(budget, budgets.get(budget, standard));
    return Math.min(limit, caps.get(budget, Long.MAX_VALUE));
  }

  /** The highest target limit that a request may set. */
  public long targetCeiling() {
    Budget targets = Budget.MAX_MUTATION_TARGETS;
    long ceiling = Math.max(changes.targetCeiling(), budgets.get(targets, 0));
    return Math.min(ceiling, caps.get(targets, Long.MAX_VALUE));
  }

  /** The name by which callers raise the target limit; null if they cannot. */
  public @Nullable String limitArgument() {
    String named = hints.limitArgument();
    if (named != null) {
      return named;
    }
    return hints.budgetsAdjustable() ? "budgets." + Budget.MAX_MUTATION_TARGETS.key() : null;
  }
}
