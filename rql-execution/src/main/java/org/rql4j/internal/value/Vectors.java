package org.rql4j.internal.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.TypeModel;

/** Reads lists of numbers, and structs that an adapter splits into components, as vectors. */
public final class Vectors {
  private Vectors() {}

  /** Null if the value is no vector. */
  public static double @Nullable [] components(Run run, Object value) {
    TypeModel model = run.model(value);
    if (model.kind() == Kind.STRUCT) {
      return (double[]) run.adapters().ask(model, Capability.COMPONENTS, value);
    }
    List<Number> numbers = numbers(run, value);
    if (numbers == null) {
      return null;
    }
    var components = new double[numbers.size()];
    for (int i = 0; i < components.length; i++) {
      components[i] = Numbers.toDouble(numbers.get(i));
    }
    return components;
  }

  /** The components of {@code other}, if it can be combined with {@code vector}. */
  public static double @Nullable [] partner(Run run, Object vector, int width, Object other) {
    boolean structs = run.kind(vector) == Kind.STRUCT && run.kind(other) == Kind.STRUCT;
    if (structs && vector.getClass() != other.getClass()) {
      return null;
    }
    double[] components = components(run, other);
    return components != null && components.length == width ? components : null;
  }

  /** A vector of the same type as {@code example}, or an error value. */
  public static Object like(Run run, Object example, double[] components) {
    TypeModel model = run.model(example);
    if (model.kind() == Kind.STRUCT) {
      Object built = run.adapters().ask(model, Capability.FROM_COMPONENTS, components);
      return built == null ? Errors.TYPE_MISMATCH : built;
    }
    run.meter().buildList(components.length);
    var list = new ValueList(components.length);
    for (double component : components) {
      list.add(component);
    }
    return list;
  }

  /** The elements of a list that holds nothing but numbers; null for any other value. */
  static @Nullable List<Number> numbers(Run run, Object value) {
    if (run.kind(value) != Kind.LIST) {
      return null;
    }
    var numbers = new ArrayList<Number>();
    for (Object element : Lists.values(run, value)) {
      if (!Numbers.isNumber(element)) {
        return null;
      }
      numbers.add((Number) element);
    }
    return numbers;
  }
}
