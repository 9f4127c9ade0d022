package org.rql4j.internal.function;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Needle;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;

/** The functions on strings. A date, an id or another scalar counts as its text. */
final class TextFunctions {
  private static final int MAX_PAD = 1024;
  private static final String BLANKS = " \t\n\r\u000B\f";

  private TextFunctions() {}

  static Object apply(Run run, Builtin function, Object[] arguments) {
    Object subject = arguments[0];
    boolean padsNumber = function == Builtin.PAD && Numbers.isNumber(subject);
    String text = padsNumber ? Texts.printed(run, subject) : Texts.of(run, subject);
    if (text == null) {
      return Errors.TYPE_MISMATCH;
    }
    run.meter().buildText(text.length());
    Object result =
        switch (function) {
          case LOWER -> text.toLowerCase(Locale.ROOT);
          case UPPER -> text.toUpperCase(Locale.ROOT);
          case TRIM -> trim(text);
          case REPLACE ->
              replace(run, text, Texts.of(run, arguments[1]), Texts.of(run, arguments[2]));
          case SPLIT -> split(run, text, Texts.of(run, arguments[1]));
          case SUBSTRING -> substring(text, arguments);
          case PAD -> pad(run, text, arguments[1], arguments.length == 3 ? arguments[2] : "0");
          default -> throw new IllegalArgumentException(function.text() + " has its own node");
        };
    return result == null ? Errors.TYPE_MISMATCH : result;
  }

  private static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && BLANKS.indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    while (end > start && BLANKS.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return text.substring(start, end);
  }

  private static @Nullable String replace(
      Run run, String text, @Nullable String from, @Nullable String to) {
    if (from == null || to == null) {
      return null;
    }
    var needle = new Needle(from);
    int at = from.isEmpty() ? -1 : needle.indexIn(text, 0, run.meter());
    if (at < 0) {
      return text;
    }
    long growth = (long) to.length() - from.length();
    // Charged first, so that a result that cannot fit is refused before any of it is built.
    for (int next = at; growth > 0 && next >= 0; ) {
      run.meter().tick();
      run.meter().build(4 * growth);
      next = needle.indexIn(text, next + from.length(), run.meter());
    }
    var out = new StringBuilder();
    int copied = 0;
    for (; at >= 0; at = needle.indexIn(text, copied, run.meter())) {
      run.meter().tick();
      out.append(text, copied, at).append(to);
      copied = at + from.length();
    }
    return out.append(text, copied, text.length()).toString();
  }

  private static @Nullable ValueList split(Run run, String text, @Nullable String separator) {
    if (separator == null || separator.isEmpty()) {
      return null;
    }
    var needle = new Needle(separator);
    var parts = new ValueList();
    int start = 0;
    for (int at; (at = needle.indexIn(text, start, run.meter())) >= 0; ) {
      run.meter().tick();
      run.meter().build(64);
      parts.add(text.substring(start, at));
      start = at + separator.length();
    }
    parts.add(text.substring(start));
    return parts;
  }

  private static @Nullable String substring(String text, Object[] arguments) {
    Long start = Numbers.position(arguments[1]);
    Long count = arguments.length == 3 ? Numbers.position(arguments[2]) : (Long) Long.MAX_VALUE;
    if (start == null || count == null || count < 0) {
      return null;
    }
    int length = text.length();
    int from = (int) (start < 0 ? Math.max(0, length + start) : Math.min(start, length));
    int to = from + (int) Math.min(count, length - from);
    return text.substring(boundary(text, from), boundary(text, to));
  }

  /** A character of two units belongs to the part in which it begins. */
  private static int boundary(String text, int position) {
    return position > 0 && text.codePointAt(position - 1) > Character.MAX_VALUE
        ? position + 1
        : position;
  }

  private static @Nullable String pad(Run run, String text, Object wanted, Object filler) {
    Long width = Numbers.position(wanted);
    if (width == null
        || width < 0
        || width > MAX_PAD
        || !(filler instanceof String fill)
        || fill.length() != 1) {
      return null;
    }
    run.meter().buildText(width);
    return fill.repeat(Math.max(0, width.intValue() - text.length())) + text;
  }
}
