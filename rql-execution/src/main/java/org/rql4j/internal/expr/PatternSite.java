package org.rql4j.internal.expr;

import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.regex.Regex;
import org.rql4j.internal.run.Run;
import org.rql4j.result.Code;

/** The pattern of one {@code matches} or {@code replace-regex}, and the trouble it can cause. */
final class PatternSite {
  private final Run run;
  private final Expr expr;
  private @Nullable Regex regex;

  /** A literal pattern that does not compile ends the statement here. */
  PatternSite(Run run, Node pattern) {
    this.run = run;
    this.expr = pattern.expr();
    if (pattern instanceof Constant constant && constant.value() instanceof String text) {
      try {
        regex = new Regex(text, run.meter());
      } catch (PatternSyntaxException e) {
        throw run.failure(Code.INVALID_REGEX, problem(e), hint(text), expr);
      }
    }
  }

  /** Null, after a warning, for a pattern that does not compile. */
  @Nullable Regex compile(String pattern) {
    if (regex != null && regex.pattern().equals(pattern)) {
      return regex;
    }
    try {
      run.meter().checkTime();
      regex = new Regex(pattern, run.meter());
      return regex;
    } catch (PatternSyntaxException e) {
      if (run.warnings().isFirst(Code.INVALID_REGEX, "")) {
        run.warn(Code.INVALID_REGEX, problem(e), hint(pattern), expr);
      }
      return null;
    }
  }

  void warnTooSlow() {
    if (run.warnings().isFirst(Code.TIMEOUT, "regex")) {
      run.warn(
          Code.TIMEOUT,
          "a regular expression needs more than " + Regex.LIMIT_MS + " ms for one text",
          "simplify the pattern, or use contains, starts-with or ends-with",
          expr);
    }
    run.meter().checkTime();
  }

  private static String problem(PatternSyntaxException e) {
    return "invalid regular expression: " + e.getDescription().lines().findFirst().orElse("");
  }

  private static String hint(String pattern) {
    return pattern.startsWith("*")
        ? "write .* for any text, or use contains"
        : "put a backslash before a character that is meant literally, or use contains";
  }
}
