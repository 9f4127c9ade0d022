package org.rql4j.adapter;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a method or function, converted to the parameters' types, defaults filled in.
 */
public interface Arguments {
  /**
   * The argument for a parameter; null where the query or the default gave null.
   *
   * @throws IllegalArgumentException if there is no such parameter
   */
  @SuppressWarnings("TypeParameterUnusedInFormals") // The parameter's declaration fixes the type.
  <V> V get(String name);

  /** All arguments, in the order of the parameters. */
  List<@Nullable Object> asList();
}
