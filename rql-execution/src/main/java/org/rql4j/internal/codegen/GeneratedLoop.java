package org.rql4j.internal.codegen;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Constant;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Accelerator;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.HostIterator;
import org.rql4j.result.RqlException;

/** What generated loops extend, and the small steps that they call. */
abstract class GeneratedLoop implements Accelerator.Loop {
  /** See {@link Outline#parts}. */
  Object[] parts = {};

  /** For each of the {@link Sightings} words, the bits of the last batch. */
  long[] sighted = {};

  abstract GeneratedLoop fresh();

  /** The bit of the value's class in a {@link ClassTable}; 0 if it has none. */
  static long bitOf(Object value, Class<?>[] types, long[] bits, int multiplier, int shift) {
    Class<?> type = value.getClass();
    int slot = ClassTable.slot(type, multiplier, shift);
    return types[slot] == type ? bits[slot] : 0;
  }

  static double unbox(@Nullable Object number, int form) {
    return form == Form.BOXED ? 0 : ((Number) requireNonNull(number)).doubleValue();
  }

  static boolean isTrue(Constant constant) {
    return Boolean.TRUE.equals(constant.value());
  }

  static RqlException failed(Throwable thrown, Run run) {
    return HostIterator.failed(run, thrown);
  }
}
