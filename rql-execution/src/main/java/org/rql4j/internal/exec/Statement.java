package org.rql4j.internal.exec;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.internal.run.Spans;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;

/**
 * One statement of a request, ready to run.
 *
 * @param text null for a plan that came without text
 * @param plan null if the text did not parse, which {@code failure} then explains
 */
public record Statement(
    @Nullable String text,
    @Nullable Plan plan,
    @Nullable Spans spans,
    @Nullable Diagnostic failure) {
  private static final int LONG_TEXT = 400;
  private static final int BYTES_PER_TOKEN = 600;

  /** About how much memory its plan takes while it runs. */
  long bytes() {
    return text == null || plan == null ? 0 : bytesFor(text);
  }

  /**
   * About how much memory it takes to parse a text, or to run it; 0 if that is too little to count.
   */
  public static long bytesFor(String text) {
    // The parser refuses a text that is too long before it builds anything.
    if (text.length() < LONG_TEXT || text.length() > PlanLimits.MAX_TEXT_LENGTH) {
      return 0;
    }
    long tokens = 0;
    boolean inWord = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean ofWord = Character.isLetterOrDigit(c);
      tokens += (ofWord ? inWord : Character.isWhitespace(c)) ? 0 : 1;
      inWord = ofWord;
    }
    return BYTES_PER_TOKEN * tokens;
  }

  /** A plan from a caller, which may break any rule. */
  public static Statement of(Plan plan) {
    try {
      PlanLimits.check(plan);
      return new Statement(null, plan, null, null);
    } catch (RqlException e) {
      return new Statement(null, null, null, e.diagnostic());
    }
  }
}
