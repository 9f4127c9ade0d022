package org.rql4j.internal.run;

import java.util.Map;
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
    HintStyle hints,
    Identities identities) {

  /** The same host, for callers who need other hints. */
  public Host withHints(HintStyle style) {
    return new Host(
        models, sources, functions, stages, budgets, caps, mutations, style, identities);
  }

  /** The limit that holds for a request. */
  public long limit(Budget budget, Budgets requested) {
    long limit = requested.get(budget, budgets.get(budget, budget.defaultValue()));
    return Math.min(limit, caps.get(budget, Long.MAX_VALUE));
  }
}
