package org.rql4j.internal.text;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Spells names and strings as tokens of query text. */
final class Tokens {
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+(?:-[A-Za-z_]\\w*+)*+");
  private static final Set<String> RESERVED =
      Set.of("and", "or", "not", "in", "is", "null", "true", "false");

  private Tokens() {}

  static String name(String name) {
    return isBare(name) ? name : '`' + name + '`';
  }

  /** For object keys and type names, where a string can stand in for a name. */
  static String nameOrString(String name) {
    return isBare(name) ? name : string(name);
  }

  static String string(String text) {
    var out = new StringBuilder(text.length() + 2).append('"');
    for (int i = 0; i < text.length(); i++) {
      Escapes.append(out, text.charAt(i));
    }
    return out.append('"').toString();
  }

  private static boolean isBare(String name) {
    return NAME.matcher(name).matches() && !RESERVED.contains(name.toLowerCase(Locale.ROOT));
  }
}
