package org.rql4j.internal.codegen;

/** Something that generated code can put on the stack without a branch. */
interface Operand {
  void push();
}
