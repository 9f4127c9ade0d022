package org.rql4j.internal.codegen;

import java.util.function.UnaryOperator;

/** Where an expression's value goes. Each method writes code that takes it and then jumps away. */
interface Receiver {
  /** Takes a query value. */
  void object(Operand value);

  /** Takes a boolean, int, long, float or double. */
  void primitive(Class<?> type, Operand value);

  /** Takes a host's value, which {@code enter} would make a query value. */
  default void raw(Operand value, UnaryOperator<Operand> enter) {
    object(enter.apply(value));
  }
}
