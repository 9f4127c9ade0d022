package org.rql4j.internal.regex;

import java.util.Objects;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Meter;

/** A pattern that ignores case, for one run. It backtracks until that runs out of stack. */
public final class Regex {
  public static final long LIMIT_MS = TimedText.LIMIT_MS;

  private static final int MAX_LENGTH = 10_000;

  private final String pattern;
  private final Meter meter;
  private final Search backtracking;
  private final TimedText timed;
  private @Nullable Search linear;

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
      throw Checkpoints.refusal("longer than " + MAX_LENGTH + " characters");
    }
    this.pattern = pattern;
    this.meter = meter;
    backtracking = new BacktrackingSearch(pattern);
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
    try {
      return search(linear == null ? backtracking : linear, text, replacement);
    } catch (StackOverflowError deep) {
      if (linear != null || (linear = LinearSearch.of(pattern)) == null) {
        throw new TooSlow();
      }
      return search(text, replacement);
    }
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
