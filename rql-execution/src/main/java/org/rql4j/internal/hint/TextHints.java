package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Texts;
import org.rql4j.plan.Operator;
import org.rql4j.result.RqlException;
import org.rql4j.text.Suggestions;

/** Says what to write in place of a text that matches none of the values there are. */
public final class TextHints {
  private static final int MAX_KEYS = 500;
  private static final int MAX_LISTED = 12;
  private static final int MAX_LISTED_LENGTH = 60;
  private static final Pattern WILDCARDS = Pattern.compile("([%*]?)([^%*]+)([%*]?)");

  private TextHints() {}

  /** The close ones among the names, or else the first few, which are called {@code what}. */
  static String choices(String text, List<String> names, String what) {
    List<String> usable = names.stream().filter(n -> n.length() <= MAX_LISTED_LENGTH).toList();
    String close = Suggestions.didYouMean(Suggestions.rank(text, usable));
    List<String> shown = usable.subList(0, Math.min(MAX_LISTED, usable.size()));
    int more = names.size() - shown.size();
    return close != null
        ? close
        : what + ": " + String.join(", ", shown) + (more > 0 ? " … (" + more + " more)" : "");
  }

  /** The hint for a key that the map lacks. */
  static @Nullable String forKey(Run run, String sought, Map<?, ?> map) {
    try {
      var keys = new ArrayList<String>();
      Iterator<@Nullable Object> entries = Lists.iterator(run, map);
      for (int i = 0; i < MAX_KEYS && entries.hasNext(); i++) {
        String key = entries.next() instanceof MapEntry e ? Texts.printed(run, e.key()) : null;
        if (key != null) {
          keys.add(key);
        }
      }
      return choices(sought, keys, "keys");
    } catch (RqlException lateOrUnreadable) {
      return null;
    }
  }

  /**
   * The hint for a test of {@code subject} against a text that no item passes; null if the text
   * looks like no mistake.
   *
   * @param values distinct texts that the subject has
   */
  public static @Nullable String forUnmatched(
      String subject, Operator tested, String text, List<String> values) {
    Matcher wild = WILDCARDS.matcher(text);
    if (wild.matches() && wild.group(2).length() < text.length()) {
      String operator =
          wild.group(1).isEmpty()
              ? "starts-with"
              : wild.group(3).isEmpty() ? "ends-with" : "contains";
      String test = subject + " " + operator + " " + Unparser.quote(wild.group(2));
      return "text has no wildcards; write `" + test + "`";
    }
    for (String value : values) {
      if (value.equalsIgnoreCase(text)) {
        return "letter case counts here; did you mean " + value + "?";
      }
    }
    String part = text.toLowerCase(Locale.ROOT);
    if (tested != Operator.CONTAINS
        && !part.isEmpty()
        && values.stream().anyMatch(v -> v.toLowerCase(Locale.ROOT).contains(part))) {
      return "for a part of the text, write `"
          + subject
          + " contains "
          + Unparser.quote(text)
          + "`";
    }
    String choices = choices(text, values, "values");
    return values.size() <= MAX_LISTED || !choices.startsWith("values") ? choices : null;
  }
}
