package org.rql4j.internal.regex;

import java.util.Objects;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Meter;

/**
 * A pattern that ignores case, for one run. It backtracks where that is known to end in time, and
 * otherwise uses the linear engine.
 */
public final class Regex {
  public static final long LIMIT_MS = TimedText.LIMIT_MS;

  private static final int MAX_LENGTH = 10_000;
  private static final int MAX_SIZE = 50_000;
  private static final int MAX_NESTING = 100;
  private static final double MAX_BLIND_STEPS = 4e6;

  private final String pattern;
  private final Meter meter;
  private final Search backtracking;
  private final TimedText timed;
  private final double blindStepsPerChar;
  private @Nullable Search linear;
  private boolean backtrackingFailed;

  /** A match ran out of time. */
  public static final class TooSlow extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooSlow() {
      super(null, null, false, false);
    }
  }

  /**
   * Compiles a pattern.
   *
   * @throws PatternSyntaxException if it is malformed or past a limit
   */
  public Regex(String pattern, Meter meter) {
    if (pattern.length() > MAX_LENGTH) {
      throw new PatternSyntaxException("longer than " + MAX_LENGTH + " characters", "", -1);
    }
    this.pattern = pattern;
    this.meter = meter;
    backtracking = new BacktrackingSearch(pattern);
    var cost = PatternCost.of(pattern);
    if (cost.size() > MAX_SIZE || cost.nesting() > MAX_NESTING) {
      throw new PatternSyntaxException(
          "more than " + MAX_NESTING + " nested groups or " + MAX_SIZE + " repeated parts", "", -1);
    }
    blindStepsPerChar = Math.pow(2, (double) cost.choices());
    timed = new TimedText(meter);
  }

  public String pattern() {
    return pattern;
  }

  /** Whether the pattern occurs anywhere in the text. It may throw {@link TooSlow}. */
  public boolean isIn(String text) {
    return (Boolean) search(text, null);
  }

  /** The text with every match replaced. It may throw {@link TooSlow}. */
  public String replaceAll(String text, String replacement) {
    return (String) search(text, replacement);
  }

  private Object search(String text, @Nullable String replacement) {
    boolean bounded = blindStepsPerChar * (text.length() + 1) <= MAX_BLIND_STEPS;
    if ((bounded || blindStepsPerChar == 1) && !(backtrackingFailed && linear != null)) {
      try {
        return search(backtracking, text, replacement);
      } catch (StackOverflowError deep) {
        backtrackingFailed = true;
      }
    }
    if (linear == null) {
      linear = LinearSearch.of(pattern);
    }
    if (linear == null) {
      throw new TooSlow();
    }
    return search(linear, text, replacement);
  }

  private Object search(Search search, String text, @Nullable String replacement) {
    search.reset(timed.reset(text));
    if (replacement == null) {
      return search.find();
    }
    var out = new StringBuilder();
    int copied = 0;
    meter.buildText(text.length());
    while (search.find()) {
      meter.tick();
      out.append(text, copied, search.start());
      expand(replacement, search, out);
      copied = search.end();
    }
    return out.append(text, copied, text.length()).toString();
  }

  private void expand(String replacement, Search match, StringBuilder out) {
    meter.build(4L * replacement.length());
    for (int i = 0; i < replacement.length(); i++) {
      char c = replacement.charAt(i);
      char next = c == '$' && i + 1 < replacement.length() ? replacement.charAt(i + 1) : ' ';
      if (next >= '0' && next <= '9') {
        String group = Objects.requireNonNullElse(match.group(next - '0'), "");
        meter.build(4L * group.length());
        out.append(group);
        i++;
      } else {
        out.append(c);
        i += next == '$' ? 1 : 0;
      }
    }
  }
}
