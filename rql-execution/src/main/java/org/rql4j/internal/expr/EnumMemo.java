package org.rql4j.internal.expr;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The truth of one test for each entry of an enum, as finding an entry by its text is slow. */
final class EnumMemo {
  static final int UNSEEN = -1;

  private @Nullable Class<?> type;
  private int[] truths = {};

  int get(Enum<?> entry) {
    int ordinal = entry.ordinal();
    return entry.getDeclaringClass() == type && ordinal < truths.length ? truths[ordinal] : UNSEEN;
  }

  int put(Enum<?> entry, int truth) {
    int known = entry.getDeclaringClass() == type ? truths.length : 0;
    if (entry.ordinal() >= known) {
      type = entry.getDeclaringClass();
      truths = Arrays.copyOf(truths, entry.ordinal() + 8);
      Arrays.fill(truths, known, truths.length, UNSEEN);
    }
    truths[entry.ordinal()] = truth;
    return truth;
  }
}
