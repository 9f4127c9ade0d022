package org.rql4j.internal.mutate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Parameter;
import org.rql4j.internal.coerce.Coercion;
import org.rql4j.internal.coerce.ConversionException;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.HostMethod;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.RqlException;

/** The methods of one name on one class, and the choice among them. */
final class Overloads {
  /** Stands for an argument that the call leaves to the parameter's default. */
  private static final Object OMITTED = new Object();

  private final Run run;
  private final List<HostMethod> methods;
  private final List<String> signatures;

  /** An overload with one converted value for each of its parameters. */
  record Choice(HostMethod method, String signature, List<@Nullable Object> values) {}

  Overloads(Run run, List<HostMethod> methods) {
    this.run = run;
    this.methods =
        methods.stream()
            .sorted(Comparator.comparingInt(method -> method.parameters().size()))
            .toList();
    this.signatures =
        this.methods.stream().map(method -> method.signature(run.models().names())).toList();
  }

  /** The callable methods of that exact name, else of the only name that matches ignoring case. */
  static List<HostMethod> named(TypeModel model, String written) {
    List<HostMethod> all = model.members().methods();
    String name = resolve(written, all.stream().map(HostMethod::name).distinct().toList());
    return all.stream().filter(method -> method.name().equals(name)).toList();
  }

  private static @Nullable String resolve(String written, List<String> names) {
    List<String> alike = names.stream().filter(written::equalsIgnoreCase).toList();
    return alike.contains(written) ? written : alike.size() == 1 ? alike.get(0) : null;
  }

  String name() {
    return methods.get(0).name();
  }

  /**
   * The first overload that takes the arguments. It throws a {@link PlanningError} if none does.
   */
  Choice choose(Object target, List<@Nullable Object> given) {
    var misses = new OverloadErrors();
    for (int i = 0; i < methods.size(); i++) {
      List<Parameter> parameters = methods.get(i).parameters();
      if (given.size() <= parameters.size()
          && given.size() >= OverloadErrors.required(parameters)) {
        var slots = new ArrayList<@Nullable Object>(given);
        slots.addAll(Collections.nCopies(parameters.size() - given.size(), OMITTED));
        Choice choice = attempt(i, target, slots, misses, false);
        if (choice != null) {
          return choice;
        }
      }
    }
    if (given.size() == 1 && given.get(0) instanceof ObjectLiteral named) {
      for (int i = 0; i < methods.size(); i++) {
        List<@Nullable Object> slots = byName(i, named, misses);
        Choice choice = slots == null ? null : attempt(i, target, slots, misses, true);
        if (choice != null) {
          return choice;
        }
      }
    }
    throw misses.error(methods, signatures, given.size());
  }

  private @Nullable List<@Nullable Object> byName(
      int overload, ObjectLiteral named, OverloadErrors misses) {
    List<Parameter> parameters = methods.get(overload).parameters();
    List<String> names = parameters.stream().map(Parameter::name).toList();
    var slots = new ArrayList<@Nullable Object>(Collections.nCopies(names.size(), OMITTED));
    String fault = null;
    int matched = 0;
    for (Map.Entry<String, @Nullable Object> entry : named.entrySet()) {
      String name = resolve(entry.getKey(), names);
      List<String> close =
          name != null ? List.of(name) : OverloadErrors.closeParameters(entry.getKey(), names);
      matched += close.isEmpty() ? 0 : 1;
      if (name != null && slots.set(names.indexOf(name), entry.getValue()) != OMITTED) {
        fault = "parameter '" + name + "' is given twice";
      } else if (name == null && fault == null) {
        fault = OverloadErrors.noParameter(entry.getKey(), close, names);
      }
    }
    for (int i = 0; i < slots.size() && fault == null; i++) {
      if (slots.get(i) == OMITTED && !parameters.get(i).optional()) {
        fault = "missing parameter '" + names.get(i) + "'";
      }
    }
    if (fault != null) {
      // A literal that resembles no parameter was meant as a value.
      misses.add(signatures.get(overload), fault, false, matched == 0 ? -1 : matched, 0);
    }
    return fault == null ? slots : null;
  }

  private @Nullable Choice attempt(
      int overload,
      Object target,
      List<@Nullable Object> slots,
      OverloadErrors misses,
      boolean named) {
    List<Parameter> parameters = methods.get(overload).parameters();
    Coercion coercion = Coercion.of(run);
    var values = new ArrayList<@Nullable Object>();
    boolean probed = false;
    int at = 0;
    try {
      for (; at < slots.size(); at++) {
        if (slots.get(at) != OMITTED) {
          coercion.probe(slots.get(at), parameters.get(at).type(), target);
        }
      }
      probed = true;
      for (at = 0; at < slots.size(); at++) {
        Parameter parameter = parameters.get(at);
        values.add(
            slots.get(at) == OMITTED
                ? defaultOf(parameter, target)
                : coercion.toPass(slots.get(at), parameter.type(), target));
      }
      return new Choice(methods.get(overload), signatures.get(overload), values);
    } catch (ConversionException refusal) {
      int converted = named ? slots.size() - Collections.frequency(slots, OMITTED) : at;
      String fault = "'" + parameters.get(at).name() + "': " + refusal.reason();
      misses.add(signatures.get(overload), fault, probed, converted, refusal.depth());
    } catch (RqlException e) {
      misses.addDenial(e);
    }
    return null;
  }

  /** An adapter may write a default as a query would, such as 1 for a double. */
  private @Nullable Object defaultOf(Parameter parameter, Object target) {
    Object value = parameter.defaultValue();
    return value == null || Generics.boxed(Generics.raw(parameter.type())).isInstance(value)
        ? value
        : Coercion.of(run).toPass(value, parameter.type(), target);
  }
}
