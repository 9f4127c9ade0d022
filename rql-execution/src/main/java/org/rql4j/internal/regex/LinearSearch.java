package org.rql4j.internal.regex;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Meter;

/** RE2/J: slower on short texts, but it needs no stack and its time is linear. */
final class LinearSearch implements Search {
  private final Matcher matcher;
  private final String text;
  private final char newline;

  private LinearSearch(Pattern pattern, String text, char newline) {
    matcher = pattern.matcher("");
    this.text = text;
    this.newline = newline;
  }

  /** The search for one text; null if it could not mean exactly what the JDK's does. */
  static @Nullable LinearSearch of(String pattern, String text, Meter meter) {
    var translation = new Translation(text, meter);
    String translated = translation.of(pattern);
    try {
      return translated == null
          ? null
          : new LinearSearch(Pattern.compile(translated), text, translation.newline());
    } catch (PatternSyntaxException | StackOverflowError unsupported) {
      return null;
    }
  }

  /** The text as the translated pattern expects it. */
  String subject() {
    int last = text.length() - 1;
    return last < 0 ? text : text.substring(0, last).replace('\n', newline) + text.charAt(last);
  }

  @Override
  public void reset(CharSequence subject) {
    matcher.reset(subject);
  }

  @Override
  public boolean find() {
    return matcher.find();
  }

  @Override
  public int start() {
    return matcher.start();
  }

  @Override
  public int end() {
    return matcher.end();
  }

  @Override
  public @Nullable String group(int number) {
    return number <= matcher.groupCount() && matcher.start(number) >= 0
        ? text.substring(matcher.start(number), matcher.end(number))
        : null;
  }
}
