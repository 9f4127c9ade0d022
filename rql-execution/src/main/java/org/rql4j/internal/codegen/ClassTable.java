package org.rql4j.internal.codegen;

import java.util.List;
import java.util.SplittableRandom;

/**
 * A perfect hash from classes to bits. Unlike a chain of comparisons it has no branch that a mixed
 * list could make the processor mispredict.
 */
record ClassTable(Class<?>[] types, long[] bits, int multiplier, int shift) {
  private static final int TRIES_PER_SIZE = 64;
  private static final int MAX_SIZE_BITS = 12;

  /** The class at position n has bit n. One whose hash another has too may be left out. */
  static ClassTable of(List<Class<?>> classes) {
    var random = new SplittableRandom(classes.size());
    int sizeBits = Integer.SIZE - Integer.numberOfLeadingZeros(classes.size());
    for (int tries = 0; ; tries++) {
      int bits = sizeBits + tries / TRIES_PER_SIZE;
      var table =
          new ClassTable(
              new Class<?>[1 << bits],
              new long[1 << bits],
              random.nextInt() | 1,
              Integer.SIZE - bits);
      if (table.fill(classes) || bits == MAX_SIZE_BITS) {
        return table;
      }
    }
  }

  static int slot(Class<?> type, int multiplier, int shift) {
    return (type.hashCode() * multiplier) >>> shift;
  }

  private boolean fill(List<Class<?>> classes) {
    boolean perfect = true;
    for (int i = 0; i < classes.size(); i++) {
      int slot = slot(classes.get(i), multiplier, shift);
      perfect &= types[slot] == null;
      types[slot] = classes.get(i);
      bits[slot] = 1L << i;
    }
    return perfect;
  }
}
