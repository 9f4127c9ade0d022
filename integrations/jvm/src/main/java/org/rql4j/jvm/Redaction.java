package org.rql4j.jvm;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Blanks the values that free text gives under a secret's name, as in {@code password=abc}. */
final class Redaction {
  private static final Pattern NAMED =
      Pattern.compile("(?<![\\w.-])([\\w.-]++)[\"']?+[ \\t]*+[=:][ \\t]*+");
  private static final Pattern VALUE =
      Pattern.compile("\"[^\"\\n]*+\"?|'[^'\\n]*+'?|(?i:Bearer |Basic |Digest )?\\S++");

  private final Predicate<String> secretNames;

  Redaction(Predicate<String> secretNames) {
    // A policy that masks "token" at all also means the header that carries one.
    boolean masksTokens = secretNames.test("token");
    this.secretNames =
        secretNames.or(
            name -> masksTokens && name.toLowerCase(Locale.ROOT).endsWith("authorization"));
  }

  @Nullable String apply(@Nullable String text) {
    if (text == null) {
      return null;
    }
    var shown = new StringBuilder();
    int copied = 0;
    Matcher named = NAMED.matcher(text);
    Matcher value = VALUE.matcher(text);
    while (named.find()) {
      if (named.start() >= copied
          && secretNames.test(named.group(1))
          && value.region(named.end(), text.length()).lookingAt()) {
        shown.append(text, copied, named.end()).append("***");
        copied = value.end();
      }
    }
    return copied == 0 ? text : shown.append(text, copied, text.length()).toString();
  }
}
