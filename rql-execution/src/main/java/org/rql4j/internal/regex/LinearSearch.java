package org.rql4j.internal.regex;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** RE2/J: slower on short texts, but it needs no stack and its time is linear. */
final class LinearSearch implements Search {
  /**
   * RE2 reads an intersection of sets as plain characters. And it never finishes folding the case
   * of U+1C80 to U+1C88, so no character or range may reach them.
   */
  private static final Pattern UNSUITED =
      Pattern.compile("&&|\\\\x\\{|[\\x{1C80}-\\x{1C88}]|-\\\\?[\\x{1C80}-\\x{10FFFF}]");

  private final Matcher matcher;

  private LinearSearch(Pattern pattern) {
    matcher = pattern.matcher("");
  }

  /** Null if the pattern uses what only the JDK has. */
  static @Nullable Search of(String pattern) {
    try {
      return UNSUITED.matcher(pattern).find()
          ? null
          : new LinearSearch(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE));
    } catch (PatternSyntaxException | StackOverflowError unsupported) {
      return null;
    }
  }

  @Override
  public void reset(CharSequence text) {
    matcher.reset(text);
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
    return number <= matcher.groupCount() ? matcher.group(number) : null;
  }
}
