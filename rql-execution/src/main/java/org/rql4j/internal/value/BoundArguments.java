package org.rql4j.internal.value;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.Parameter;

/** Arguments that have been converted to their parameters' types. */
public class BoundArguments implements Arguments {
  private final List<Parameter> parameters;
  private final List<@Nullable Object> values;

  /** Takes one value for each parameter. */
  public BoundArguments(List<Parameter> parameters, List<@Nullable Object> values) {
    this.parameters = parameters;
    this.values = Collections.unmodifiableList(values);
  }

  @Override
  // The parameter's declaration fixes the type, and whether null can arrive.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  public <V> V get(String name) {
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).name().equals(name)) {
        return (V) values.get(i);
      }
    }
    throw new IllegalArgumentException("there is no parameter '" + name + "'");
  }

  @Override
  public List<@Nullable Object> asList() {
    return values;
  }
}
