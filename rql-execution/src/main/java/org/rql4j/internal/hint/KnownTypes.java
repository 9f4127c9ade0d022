package org.rql4j.internal.hint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.ref.GraphWalk;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeRules;
import org.rql4j.module.Source;
import org.rql4j.result.RqlException;

/**
 * The types that hints and schemas may speak of. Java cannot list a class's subclasses, so a sample
 * of the live objects shows them.
 */
public final class KnownTypes {
  private static final int MAX_TYPES = 1_000;

  private final Run run;
  private final Supplier<List<@Nullable Object>> roots;
  private final int sampleSize;
  private @Nullable List<TypeModel> all;
  private final Set<TypeModel> sampled = new LinkedHashSet<>();
  private boolean blind;

  /** Only values reached from {@code roots} are looked at, at most {@code sampleSize} of them. */
  public KnownTypes(Run run, Supplier<List<@Nullable Object>> roots, int sampleSize) {
    this.run = run;
    this.roots = roots;
    this.sampleSize = sampleSize;
  }

  /** Whether some known type has the member. */
  boolean hasMember(String name) {
    // What the engine has met mostly settles it, without a sample.
    for (Class<?> type : all == null ? run.models().met() : List.<Class<?>>of()) {
      if (run.models().of(type).members().find(name) != null) {
        return true;
      }
    }
    return !withMember(name).isEmpty();
  }

  /** The known types that have the member, least derived first. */
  List<TypeModel> withMember(String name) {
    List<TypeModel> having = all().stream().filter(m -> m.members().find(name) != null).toList();
    return having.stream()
        .filter(model -> having.stream().noneMatch(base -> isBaseClass(base, model)))
        .sorted(Comparator.comparing(model -> Generics.supertypes(model.type()).size()))
        .toList();
  }

  private static boolean isBaseClass(TypeModel base, TypeModel model) {
    return base != model && base.type().isAssignableFrom(model.type());
  }

  /** The types of the live objects that were looked at, in order of appearance. */
  public List<TypeModel> sampled() {
    all();
    return List.copyOf(sampled);
  }

  /** Whether the roots are empty collections of no declared type, which rule out no name. */
  boolean isBlind() {
    all();
    return blind;
  }

  /** Objects, structs and enums, each once. */
  public List<TypeModel> all() {
    if (all == null) {
      sample();
      all = reachableFrom(seeds());
    }
    return all;
  }

  private void sample() {
    int[] left = {sampleSize};
    var walk =
        new GraphWalk(
            run,
            (object, trail) -> {
              sampled.add(run.model(object));
              return --left[0] > 0;
            },
            sampleSize / 4);
    boolean wasPeeking = run.setPeeking(true);
    try {
      List<@Nullable Object> values = roots.get();
      Trail unused = Trail.from("");
      if (values.stream().allMatch(value -> walk.offer(value, unused))) {
        walk.finish();
      }
      blind = !values.isEmpty() && sampled.isEmpty();
    } catch (RqlException unreadableOrLate) {
      blind = sampled.isEmpty();
    } finally {
      run.setPeeking(wasPeeking);
    }
  }

  private List<Class<?>> seeds() {
    var seeds = new ArrayList<Class<?>>();
    sampled.forEach(model -> seeds.add(model.type()));
    for (Source source : run.host().sources().values()) {
      if (source.type() != null) {
        seeds.add(source.type());
      }
    }
    TypeRules rules = run.models().rules();
    seeds.addAll(rules.declared());
    rules.adapters().registered().forEach(adapter -> seeds.add(Generics.raw(adapter.target())));
    seeds.addAll(run.models().met());
    return seeds;
  }

  private List<TypeModel> reachableFrom(List<Class<?>> seeds) {
    var models = new ArrayList<TypeModel>();
    var seen = new HashSet<Class<?>>();
    var pending = new ArrayDeque<>(seeds);
    while (!pending.isEmpty() && models.size() < MAX_TYPES && !run.meter().isLate()) {
      Class<?> type = pending.remove();
      TypeModel model = seen.add(type) ? describable(run, type) : null;
      if (model != null) {
        models.add(model);
        pending.addAll(neighbours(model));
      }
    }
    return models;
  }

  /** The base class, the sealed subclasses and what the members mention. */
  public static List<Class<?>> neighbours(TypeModel model) {
    var types = new ArrayList<Class<?>>();
    if (model.type().getSuperclass() != null) {
      types.add(model.type().getSuperclass());
    }
    // A schema shows an enum's entries, and none of its members.
    for (Member member : model.kind() == Kind.ENUM ? List.<Member>of() : model.members().all()) {
      types.addAll(Generics.mentioned(member.type()));
    }
    if (model.type().isSealed() && !model.type().isEnum()) {
      types.addAll(List.of(model.type().getPermittedSubclasses()));
    }
    return types;
  }

  /** The model of an enum, or of an object or struct that is not closed; else null. */
  public static @Nullable TypeModel describable(Run run, Class<?> type) {
    TypeModel model;
    try {
      model = run.models().of(type);
    } catch (RqlException | LinkageError failsWhenQueried) {
      return null;
    }
    boolean composite = model.kind().isComposite();
    boolean closed = model.isOpaque() && model.members().all().isEmpty();
    return type.isEnum() || (composite && !closed && model.wrapper() == null) ? model : null;
  }
}
