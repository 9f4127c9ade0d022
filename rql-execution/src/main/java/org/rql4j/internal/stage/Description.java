package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.schema.Descriptors;
import org.rql4j.internal.schema.Shape;
import org.rql4j.result.Payload;
import org.rql4j.result.TypeDescriptor;

/** {@code describe}. */
final class Description extends Terminal {
  private static final int MAX_TYPES = 8;

  private final Run run;

  /** In order of appearance. Only a type whose members differ by value has a shape. */
  private final Map<Class<?>, @Nullable Shape> types = new LinkedHashMap<>();

  Description(Run run) {
    this.run = run;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    Object value = Row.unwrap(item);
    if (value == null || run.kind(value).isNonValue()) {
      return true;
    }
    Class<?> type =
        value instanceof Enum<?> entry
            ? entry.getDeclaringClass()
            : value instanceof Map && Shape.isDynamic(run, value) ? Map.class : value.getClass();
    if (!types.containsKey(type)) {
      String name = value instanceof Map ? "Dictionary" : run.model(value).name();
      types.put(type, Shape.isDynamic(run, value) ? new Shape(run, name) : null);
    }
    Shape shape = types.get(type);
    if (shape != null) {
      shape.add(value);
    }
    return types.size() < MAX_TYPES;
  }

  @Override
  public Payload payload() {
    var descriptors = new ArrayList<TypeDescriptor>();
    types.forEach(
        (type, shape) ->
            descriptors.add(
                shape != null
                    ? shape.descriptor()
                    : Descriptors.of(run.host(), run.models().of(type))));
    return new Payload.Schema(List.copyOf(descriptors));
  }
}
