package org.rql4j.internal.exec;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.change.ChangePolicy;
import org.rql4j.change.History;
import org.rql4j.internal.builtin.JdkModule;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Identities;
import org.rql4j.internal.type.Adapters;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.internal.type.TypeNames;
import org.rql4j.internal.type.TypeRules;
import org.rql4j.module.HintStyle;
import org.rql4j.module.ModuleReport;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;
import org.rql4j.options.Budgets;
import org.slf4j.LoggerFactory;

/**
 * Finds and configures an engine's modules, each apart from the others, and merges what they add.
 */
public final class Modules {
  private static final int MAX_BROKEN_PROVIDERS = 100;
  private static final int DEFAULT_ORDER = 100;

  private final AccessPolicy policy;
  private final List<Loaded> loaded = new ArrayList<>();
  private final Registrations all = new Registrations();

  private record Loaded(String name, Registrations contribution, @Nullable String failure) {}

  private record Candidate(RqlModule module, int order, String name)
      implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      return order != other.order
          ? Integer.compare(order, other.order)
          : name.compareTo(other.name);
    }
  }

  /** What the host has registered itself comes first and is never replaced. Its mistakes throw. */
  public Modules(Registrations own, List<RqlModule> given, boolean discover, AccessPolicy policy) {
    this.policy = policy;
    own.check(policy);
    var modules = new ArrayList<>(given);
    if (discover) {
      discoverInto(modules);
    }
    var candidates = new ArrayList<Candidate>();
    for (RqlModule module : modules) {
      try {
        candidates.add(new Candidate(module, module.order(), module.name()));
      } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
        failed(module.getClass().getName(), e);
      }
    }
    Collections.sort(candidates);
    var core = new JdkModule(policy);
    configure(core, core.name());
    merge(own);
    var basic = new LinkedHashMap<String, Source>();
    for (Candidate candidate : candidates) {
      configure(candidate.module, candidate.name);
      if (candidate.order < DEFAULT_ORDER) {
        basic.putAll(all.sources);
      }
    }
    all.sources.putAll(own.sources);
    // The guide and the tools name sources in this order, and clients keep only the start.
    basic.forEach(
        (name, source) -> {
          if (!own.sources.containsKey(name) && all.sources.remove(name, source)) {
            all.sources.put(name, source);
          }
        });
    all.functions.putAll(own.functions);
    all.stages.putAll(own.stages);
    all.typeNames.putAll(own.typeNames);
  }

  private void discoverInto(List<RqlModule> modules) {
    var handedOver = new HashSet<Class<?>>();
    for (RqlModule module : modules) {
      handedOver.add(module.getClass());
    }
    Iterator<RqlModule> providers = ServiceLoader.load(RqlModule.class).iterator();
    for (int broken = 0; broken < MAX_BROKEN_PROVIDERS; ) {
      try {
        if (!providers.hasNext()) {
          return;
        }
        RqlModule module = providers.next();
        if (handedOver.add(module.getClass())) {
          LoggerFactory.getLogger(Modules.class)
              .info("Found module {}", module.getClass().getName());
          modules.add(module);
        }
      } catch (ServiceConfigurationError | LinkageError e) {
        broken++;
        failed("ServiceLoader", e);
      }
    }
  }

  private void configure(RqlModule module, String name) {
    var contribution = new Registrations(policy);
    try {
      module.configure(contribution);
      contribution.check(policy);
    } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
      failed(name, e);
      return;
    }
    loaded.add(new Loaded(name, contribution, null));
    merge(contribution);
  }

  private void failed(String name, Throwable cause) {
    LoggerFactory.getLogger(Modules.class).warn("Module {} was left out", name, cause);
    String reason = cause + (cause.getCause() == null ? "" : ", caused by " + cause.getCause());
    loaded.add(new Loaded(name, new Registrations(), reason));
  }

  private void merge(Registrations part) {
    all.adapters.addAll(part.adapters);
    all.factories.addAll(part.factories);
    all.exclusions.addAll(part.exclusions);
    all.typeNames.putAll(part.typeNames);
    all.types.addAll(part.types);
    all.sources.putAll(part.sources);
    all.functions.putAll(part.functions);
    all.stages.putAll(part.stages);
    all.validators.addAll(part.validators);
    all.committed.addAll(part.committed);
    all.notes.addAll(part.notes);
    part.guides.forEach(all::addGuide);
  }

  /** The host that the modules and these settings make. */
  public Host host(
      Budgets budgets,
      Budgets caps,
      boolean mutations,
      ChangePolicy changes,
      HintStyle hints,
      Clock clock) {
    var rules =
        new TypeRules(
            policy,
            new Adapters(all.adapters, all.factories),
            List.copyOf(all.exclusions),
            new TypeNames(all.typeNames),
            List.copyOf(all.types));
    return new Host(
        new TypeModels(rules),
        all.sources,
        all.functions,
        all.stages,
        budgets,
        caps,
        mutations,
        all.extend(changes),
        hints,
        new Identities(),
        clock);
  }

  /** Hands the modules the history of the engine that they became part of. */
  public void connect(Supplier<History> history) {
    for (Loaded each : loaded) {
      each.contribution.history = history;
    }
  }

  public List<ModuleReport> reports() {
    return loaded.stream().map(each -> each.contribution.report(each.name, each.failure)).toList();
  }

  public Map<String, String> guides() {
    return Collections.unmodifiableMap(all.guides);
  }
}
