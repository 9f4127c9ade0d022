package org.rql4j.internal.text;

import java.util.HexFormat;

/** Keeps a user's text from breaking, hiding or reordering the line that it is written into. */
public final class Escapes {
  private Escapes() {}

  /** Whether this is a control character, a line or paragraph separator, or a bidi mark. */
  public static boolean isControl(char c) {
    if (c < 0x061c) {
      return Character.isISOControl(c);
    }
    return c == 0x061c
        || c == 0x200e
        || c == 0x200f
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }

  /** Appends a character of a double-quoted string, in a form that JSON and RQL read alike. */
  public static void append(StringBuilder out, char c) {
    switch (c) {
      case '"', '\\' -> out.append('\\').append(c);
      case '\n' -> out.append("\\n");
      case '\r' -> out.append("\\r");
      case '\t' -> out.append("\\t");
      default -> {
        if (isControl(c)) {
          out.append("\\u").append(HexFormat.of().toHexDigits(c));
        } else {
          out.append(c);
        }
      }
    }
  }
}
