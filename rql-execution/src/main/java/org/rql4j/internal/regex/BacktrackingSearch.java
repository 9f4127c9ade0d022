package org.rql4j.internal.regex;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The JDK's engine: fast on short texts, and the only one with lookaround and back references. */
final class BacktrackingSearch implements Search {
  private final Matcher matcher;

  BacktrackingSearch(String pattern) {
    int flags = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.UNIX_LINES;
    // The pattern as written is compiled first, for its own syntax errors.
    String checked = Checkpoints.addTo(Pattern.compile(pattern, flags).pattern());
    // Only with transparent bounds does a lookahead ask for the text's length.
    matcher = Pattern.compile(checked, flags).matcher("").useTransparentBounds(true);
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
