package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.function.Builtin;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.regex.Regex;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** {@code replace-regex(text, pattern, replacement)}. */
final class RegexReplacement extends Node {
  private final Node[] arguments;
  private final PatternSite site;

  RegexReplacement(Run run, Expr expr, Node[] arguments) {
    super(run, expr);
    this.arguments = arguments;
    this.site = new PatternSite(run, arguments[1]);
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    @Nullable Object[] values = evalAll(arguments, item);
    int absent = Builtin.firstNonValue(values);
    if (absent >= 0) {
      return values[absent];
    }
    String text = Texts.of(run, values[0]);
    String pattern = Texts.of(run, values[1]);
    String replacement = Texts.of(run, values[2]);
    if (text == null || pattern == null || replacement == null) {
      return Errors.TYPE_MISMATCH;
    }
    Regex regex = site.compile(pattern);
    try {
      return regex == null
          ? new ErrorValue(Code.INVALID_REGEX, null)
          : regex.replaceAll(text, replacement);
    } catch (Regex.TooSlow e) {
      site.warnTooSlow();
      return new ErrorValue(Code.TIMEOUT, null);
    }
  }
}
