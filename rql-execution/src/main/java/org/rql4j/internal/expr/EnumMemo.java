package org.rql4j.internal.expr;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The truth of one test for each entry of an enum, as finding an entry by its text is slow. */
final class EnumMemo extends Shortcut {
  private @Nullable Enum<?>[] entries = {};
  private int[] truths = {};

  @Override
  public int test(@Nullable Object value) {
    if (value instanceof Enum<?> entry) {
      int ordinal = entry.ordinal();
      return ordinal < entries.length && entries[ordinal] == entry ? truths[ordinal] : NO_ANSWER;
    }
    return NO_ANSWER;
  }

  /** A memo that knows this truth too: the known shortcut if that is one, or else a new one. */
  static EnumMemo adding(Shortcut known, Enum<?> entry, int truth) {
    EnumMemo memo = known instanceof EnumMemo own ? own : new EnumMemo();
    int ordinal = entry.ordinal();
    if (ordinal >= memo.entries.length) {
      memo.entries = Arrays.copyOf(memo.entries, ordinal + 8);
      memo.truths = Arrays.copyOf(memo.truths, ordinal + 8);
    }
    memo.entries[ordinal] = entry;
    memo.truths[ordinal] = truth;
    return memo;
  }
}
