package org.rql4j.internal.codegen;

/** Where an expression's value goes. Each method writes code that takes it and then jumps away. */
interface Receiver {
  /** Takes a query value. */
  void object(Operand value);

  /** Takes a boolean, int, long, float or double. */
  void primitive(Class<?> type, Operand value);

  /** Takes a host's value. */
  default void raw(Bytecode.Local value, Entrance entrance) {
    object(entrance.admit(value));
  }
}
