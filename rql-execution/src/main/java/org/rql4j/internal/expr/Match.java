package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.regex.Regex;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Texts;
import org.rql4j.internal.value.Truth;

/** {@code matches}. */
final class Match extends Condition {
  private final Node subject;
  private final Node pattern;
  private final PatternSite site;

  Match(Run run, Expr expr, Node subject, Node pattern) {
    super(run, expr);
    this.subject = subject;
    this.pattern = pattern;
    this.site = new PatternSite(run, pattern);
  }

  @Override
  public int test(@Nullable Object item) {
    Object value = subject.eval(item);
    String text = Texts.of(run, value);
    String source = Texts.of(run, pattern.eval(item));
    Regex regex = text == null || source == null ? null : site.compile(source);
    if (text == null || regex == null) {
      met(text == null ? value : null, source);
      return Truth.UNKNOWN;
    }
    try {
      return Truth.of(regex.isIn(text));
    } catch (Regex.TooSlow e) {
      site.warnTooSlow();
      return Truth.UNKNOWN;
    }
  }
}
