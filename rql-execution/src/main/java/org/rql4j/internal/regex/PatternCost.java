package org.rql4j.internal.regex;

import java.util.ArrayDeque;

/**
 * How costly a pattern can be, judged from its text.
 *
 * @param size its length with counted repeats written out
 * @param choices how many two-way choices a backtracking matcher can make without reading a
 *     character. That work never reaches the clock in {@link TimedText}.
 */
record PatternCost(long size, long choices, int nesting) {
  private static final long CAP = 1_000_000;

  /** Takes a pattern that the JDK has accepted. */
  static PatternCost of(String pattern) {
    var open = new ArrayDeque<long[]>();
    long[] group = {0, 0};
    long[] last = {0, 0};
    boolean afterGroup = false;
    int nesting = 0;
    // Brackets inside a character class count too, which can only raise the estimate.
    for (int i = 0; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      long times = c == '{' ? repeats(pattern, i) : 1;
      if (c == '(') {
        open.push(group);
        nesting = Math.max(nesting, open.size());
        group = new long[] {0, 0};
      } else if (c == ')' && !open.isEmpty()) {
        last = group;
        group = open.pop();
        add(group, last[0] + 1, last[1]);
      } else if (c == '{' || c == '*' || c == '+' || c == '?') {
        // A stray bracket may have hidden what is repeated, so a count applies to all so far.
        boolean stray = c == '{' && afterGroup && pattern.indexOf('[') >= 0;
        long[] repeated = stray ? group.clone() : last;
        long choices = afterGroup ? repeated[1] + 1 : 0;
        add(group, repeated[0] * (times - 1) + 1, choices * times - (afterGroup ? repeated[1] : 0));
        last = new long[] {Math.min(CAP, repeated[0] * times), Math.min(CAP, choices * times)};
        i = c == '{' ? Math.max(i, pattern.indexOf('}', i)) : i;
        afterGroup |= c == '{' && pattern.startsWith("{", i + 1);
        continue;
      } else {
        i += c == '\\' ? 1 : 0;
        last = new long[] {1, 0};
        add(group, 1, c == '|' ? 1 : 0);
      }
      afterGroup = c == ')';
    }
    for (long[] unclosed : open) {
      add(group, unclosed[0], unclosed[1]);
    }
    return new PatternCost(group[0], group[1], nesting);
  }

  private static void add(long[] group, long size, long choices) {
    group[0] = Math.min(CAP, group[0] + size);
    group[1] = Math.min(CAP, group[1] + choices);
  }

  /** The larger number of the <code>{n,m}</code> that starts here, and at least 1. */
  private static long repeats(String pattern, int brace) {
    long most = 1;
    long number = 0;
    for (int i = brace + 1; i < pattern.length() && pattern.charAt(i) != '}'; i++) {
      int digit = Character.digit(pattern.charAt(i), 10);
      number = digit < 0 ? 0 : Math.min(CAP, number * 10 + digit);
      most = Math.max(most, number);
    }
    return most;
  }
}
