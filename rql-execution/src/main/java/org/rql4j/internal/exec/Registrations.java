package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.access.SecretRule;
import org.rql4j.adapter.AdapterFactory;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.BatchValidator;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.change.ChangePolicy;
import org.rql4j.change.History;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.text.Escapes;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.Adapters;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Secrets;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.internal.type.TypeNames;
import org.rql4j.internal.type.TypeRules;
import org.rql4j.module.HostFunction;
import org.rql4j.module.HostStage;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.ModuleReport;
import org.rql4j.module.Source;
import org.rql4j.result.RqlException;

/** What one module, or the host itself, has registered. */
public final class Registrations implements ModuleContext {
  final List<TypeAdapter<?>> adapters = new ArrayList<>();
  final List<AdapterFactory> factories = new ArrayList<>();
  final List<Predicate<Class<?>>> exclusions = new ArrayList<>();
  final Map<Class<?>, String> typeNames = new HashMap<>();
  final List<Class<?>> types = new ArrayList<>();
  final Map<String, Source> sources = new LinkedHashMap<>();
  final Map<String, HostFunction> functions = new LinkedHashMap<>();
  final Map<String, HostStage> stages = new LinkedHashMap<>();
  final List<BatchValidator> validators = new ArrayList<>();
  final List<Consumer<ChangeBatch>> committed = new ArrayList<>();
  final List<Function<Change.Assignment, @Nullable String>> notes = new ArrayList<>();
  final Map<String, String> guides = new LinkedHashMap<>();
  @Nullable Supplier<History> history;
  private final AccessPolicy access;

  /** For the host's own additions, which are made before the policy is known and never ask. */
  public Registrations() {
    this(AccessPolicy.defaults());
  }

  Registrations(AccessPolicy access) {
    this.access = access;
  }

  @Override
  public SecretRule secrets() {
    return new Secrets(access);
  }

  @Override
  public ModuleContext addAdapter(TypeAdapter<?> adapter) {
    adapters.add(requireNonNull(adapter, "adapter"));
    return this;
  }

  @Override
  public ModuleContext addAdapters(AdapterFactory factory) {
    factories.add(requireNonNull(factory, "factory"));
    return this;
  }

  @Override
  public ModuleContext exclude(Predicate<Class<?>> excluded) {
    exclusions.add(requireNonNull(excluded, "types"));
    return this;
  }

  @Override
  public ModuleContext nameType(Class<?> type, String displayName) {
    if (displayName.isBlank() || displayName.contains("#") || displayName.contains("@")) {
      throw new IllegalArgumentException(
          "'" + displayName + "' cannot name " + type.getName() + ": it is blank or holds # or @");
    }
    typeNames.put(type, displayName);
    return this;
  }

  @Override
  public ModuleContext addTypes(Class<?>... more) {
    types.addAll(List.of(more));
    return this;
  }

  @Override
  public ModuleContext addSource(Source source) {
    sources.put(checked("source", source.name()), source);
    return this;
  }

  @Override
  public ModuleContext addFunction(HostFunction function) {
    functions.put(checked("function", function.name()), function);
    return this;
  }

  @Override
  public ModuleContext addStage(String name, HostStage stage) {
    if (!Stage.Extension.isDottedName(name)) {
      throw new IllegalArgumentException(
          "a stage needs a dotted name such as 'stats.sample', but got '" + name + "'");
    }
    stages.put(name, requireNonNull(stage, "stage"));
    return this;
  }

  @Override
  public ModuleContext addValidator(BatchValidator validator) {
    validators.add(requireNonNull(validator, "validator"));
    return this;
  }

  @Override
  public ModuleContext addCommitted(Consumer<ChangeBatch> hook) {
    committed.add(requireNonNull(hook, "hook"));
    return this;
  }

  @Override
  public ModuleContext addNotes(Function<Change.Assignment, @Nullable String> hook) {
    notes.add(requireNonNull(hook, "hook"));
    return this;
  }

  /** The host's policy, with these hooks after its own. */
  ChangePolicy extend(ChangePolicy host) {
    ChangePolicy policy = host;
    for (BatchValidator validator : validators) {
      policy = policy.withValidator(validator);
    }
    for (Consumer<ChangeBatch> hook : committed) {
      policy = policy.withCommitted(hook);
    }
    for (Function<Change.Assignment, @Nullable String> hook : notes) {
      policy = policy.withNotes(hook);
    }
    return policy;
  }

  @Override
  public ModuleContext addGuide(String topic, String markdown) {
    guides.merge(topic, markdown.strip(), (earlier, later) -> earlier + "\n\n" + later);
    return this;
  }

  @Override
  public Supplier<History> history() {
    return () ->
        requireNonNull(history, "the history cannot be used before the engine is built").get();
  }

  private static String checked(String what, String name) {
    boolean writable = !("." + name + ".").contains("..") && !name.isBlank();
    for (int i = 0; i < name.length(); i++) {
      writable &= name.charAt(i) != '`' && !Escapes.isControl(name.charAt(i));
    }
    if (!writable) {
      throw new IllegalArgumentException(
          "no query could name the " + what + " " + Unparser.quote(name));
    }
    return name;
  }

  /** Refuses what can be seen to be wrong before any query, such as a setter on a struct. */
  void check(AccessPolicy policy) {
    for (TypeAdapter<?> adapter : adapters) {
      Class<?> target = Generics.raw(adapter.target());
      if (Kind.fixedFor(Generics.boxed(target)) != null) {
        throw new IllegalArgumentException(
            "adapter "
                + adapter.getClass().getName()
                + " could never apply: the rules for "
                + target.getName()
                + " are fixed");
      }
      if (target.isRecord() || adapter.nature() == Nature.STRUCT) {
        var own = new Adapters(adapters, factories);
        var rules = new TypeRules(policy, own, List.of(), new TypeNames(typeNames), List.of());
        try {
          new TypeModels(rules).of(target);
        } catch (RqlException unknownMember) {
          // Another module may add that member. If none does, the query that meets it fails.
        }
      }
    }
  }

  ModuleReport report(String name, @Nullable String failure) {
    return new ModuleReport(
        name,
        List.copyOf(sources.keySet()),
        List.copyOf(functions.keySet()),
        List.copyOf(stages.keySet()),
        List.copyOf(guides.keySet()),
        adapters.stream().map(adapter -> adapter.getClass().getName()).toList(),
        failure);
  }
}
