package org.rql4j.internal.codegen;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Constant;
import org.rql4j.internal.expr.MemberStep;
import org.rql4j.internal.expr.TypeTest;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Accelerator;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.HostIterator;
import org.rql4j.result.RqlException;

/** What generated loops extend, and the small steps that they call. */
abstract class GeneratedLoop implements Accelerator.Loop {
  /** See {@link StageSegment#parts}. */
  Object[] parts = {};

  /** For each of the {@link Sightings} words, the bits that have been reported. */
  long[] reported = {};

  abstract GeneratedLoop fresh();

  /** Tells steps and type tests of the classes that they would have met in the tree. */
  final void report(int word, long bits, Sightings.Sighting[] byBit) {
    for (long news = bits & ~reported[word]; news != 0; news &= news - 1) {
      Sightings.Sighting sighting = byBit[Long.numberOfTrailingZeros(news)];
      if (parts[sighting.part()] instanceof MemberStep step) {
        step.meet(sighting.type());
      } else {
        ((TypeTest) parts[sighting.part()]).meet(sighting.type());
      }
    }
    reported[word] |= bits;
  }

  /** The bit of the value's class in a {@link ClassTable}; 0 if it has none. */
  static long bitOf(Object value, Class<?>[] types, long[] bits, int multiplier, int shift) {
    Class<?> type = value.getClass();
    int slot = ClassTable.slot(type, multiplier, shift);
    return types[slot] == type ? bits[slot] : 0;
  }

  static double unbox(@Nullable Object number, int form) {
    return form == Form.BOXED ? 0 : ((Number) requireNonNull(number)).doubleValue();
  }

  static @Nullable Object box(int form, double number, @Nullable Object boxed) {
    return form == Form.BOXED ? boxed : Form.box(form, number);
  }

  static boolean isTrue(Constant constant) {
    return Boolean.TRUE.equals(constant.value());
  }

  static RqlException failed(Throwable thrown, Run run) {
    return HostIterator.failed(run, thrown);
  }
}
