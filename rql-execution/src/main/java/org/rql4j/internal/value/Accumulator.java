package org.rql4j.internal.value;

import org.jspecify.annotations.Nullable;

/** Takes the values that make up one result, such as a sum or a median. */
public abstract class Accumulator {
  /** Takes a number in a {@link Form} other than boxed. */
  public abstract void add(int form, double number);

  public abstract void add(@Nullable Object operand);
}
