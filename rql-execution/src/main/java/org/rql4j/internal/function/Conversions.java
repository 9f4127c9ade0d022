package org.rql4j.internal.function;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** {@code number}, {@code text} and {@code join}. */
final class Conversions {
  private static final ErrorValue NO_NUMBER =
      new ErrorValue(Code.TYPE_MISMATCH, "number takes a number, or text such as \"-12.5\"");
  private static final ErrorValue NO_TEXT =
      new ErrorValue(
          Code.TYPE_MISMATCH,
          "an object, list or map has no text; use its members, or join(list, \", \")");

  private Conversions() {}

  static Object apply(Run run, Builtin function, Object[] arguments) {
    return switch (function) {
      case NUMBER -> number(run, arguments[0]);
      case TEXT -> text(run, arguments[0]);
      default ->
          join(run, arguments[0], arguments.length == 1 ? ", " : Texts.of(run, arguments[1]));
    };
  }

  /** Every digit of the text is kept, so that amounts of money add up. */
  static Object number(Run run, Object value) {
    if (Numbers.isNumber(value)) {
      return value;
    }
    String text = Texts.of(run, value);
    if (text == null || text.length() > PlanLimits.MAX_DIGITS) {
      return NO_NUMBER;
    }
    try {
      var digits = new BigDecimal(text.strip());
      return !PlanLimits.admits(digits)
          ? NO_NUMBER
          : digits.scale() == 0 ? Numbers.narrow(digits.toBigInteger()) : digits;
    } catch (NumberFormatException e) {
      return NO_NUMBER;
    }
  }

  private static Object text(Run run, Object value) {
    String text = Texts.printed(run, value);
    if (text == null) {
      return NO_TEXT;
    }
    run.meter().buildText(text == value ? 0 : text.length());
    return text;
  }

  private static Object join(Run run, Object list, @Nullable String separator) {
    if (separator == null || run.kind(list) != Kind.LIST) {
      return Errors.TYPE_MISMATCH;
    }
    var joined = new StringJoiner(separator);
    for (Iterator<@Nullable Object> elements = Lists.iterator(run, list); elements.hasNext(); ) {
      run.meter().visit();
      Object element = Row.unwrap(elements.next());
      if (element instanceof ErrorValue) {
        return element;
      } else if (element != null && !(element instanceof Missing)) {
        String text = Texts.printed(run, element);
        if (text == null) {
          return NO_TEXT;
        }
        run.meter().buildText((long) text.length() + separator.length());
        joined.add(text);
      }
    }
    return joined.toString();
  }
}
