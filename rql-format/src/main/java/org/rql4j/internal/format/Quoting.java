package org.rql4j.internal.format;

import java.util.regex.Pattern;
import org.rql4j.internal.text.Escapes;

/**
 * Writes text bare where that is unambiguous, and in quotes otherwise. Whatever the text holds, it
 * stays on its line and in its cell.
 */
final class Quoting {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?|Infinity|NaN)");

  private Quoting() {}

  /** Text at the end of a line, such as a hint, in which {@code |} is query text to be copied. */
  static void prose(StringBuilder out, String text) {
    write(out, text, text.chars().anyMatch(c -> Escapes.isControl((char) c)));
  }

  /** A column name, a reference, a display name or a message. */
  static void label(StringBuilder out, String text) {
    write(out, text, breaksRow(text));
  }

  /** A string that is a whole cell. */
  static void cell(StringBuilder out, String text) {
    write(out, text, unclearAsCell(text));
  }

  /** A string inside a list or a map. */
  static void nested(StringBuilder out, String text) {
    write(out, text, unclearAsCell(text) || holdsPunctuation(text) || looksLikeScalar(text));
  }

  static void key(StringBuilder out, String key) {
    boolean bare = !key.isEmpty() && !Character.isDigit(key.charAt(0));
    for (int i = 0; bare && i < key.length(); i++) {
      char c = key.charAt(i);
      bare = Character.isLetterOrDigit(c) || c == '_' || c == '$';
    }
    write(out, key, !bare);
  }

  private static boolean breaksRow(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '|' || Escapes.isControl(c)) {
        return true;
      }
    }
    // Bare, it would be read as quoted text, which could run on into the next cell.
    return text.startsWith("\"");
  }

  private static boolean unclearAsCell(String text) {
    return text.isEmpty()
        || text.equals("null")
        || Character.isSpaceChar(text.charAt(0))
        || Character.isSpaceChar(text.charAt(text.length() - 1))
        || breaksRow(text);
  }

  private static boolean holdsPunctuation(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < 'a' || c > 'z') && ",:{}[]\" ".indexOf(c) >= 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean looksLikeScalar(String text) {
    char first = text.charAt(0);
    boolean mayBeNumber = first <= '9' || first == 'I' || first == 'N';
    return text.equals("true")
        || text.equals("false")
        || (mayBeNumber && NUMBER.matcher(text).matches());
  }

  private static void write(StringBuilder out, String text, boolean quoted) {
    if (!quoted) {
      out.append(text);
      return;
    }
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      switch (text.charAt(i)) {
        case '\b' -> out.append("\\b");
        case '\f' -> out.append("\\f");
        default -> Escapes.append(out, text.charAt(i));
      }
    }
    out.append('"');
  }
}
