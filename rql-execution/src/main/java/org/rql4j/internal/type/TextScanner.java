package org.rql4j.internal.type;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the bounds of names and values in a text. A position outside it holds the character 0. */
abstract class TextScanner {
  static final int MAX_NAME = 64;

  final String text;

  TextScanner(String text) {
    this.text = text;
  }

  @Nullable Matcher match(Pattern pattern, int at) {
    Matcher matcher = pattern.matcher(text).region(Math.min(at, text.length()), text.length());
    return matcher.lookingAt() ? matcher : null;
  }

  char charAt(int at) {
    return at >= 0 && at < text.length() ? text.charAt(at) : '\0';
  }

  boolean isDigit(int at) {
    return charAt(at) >= '0' && charAt(at) <= '9';
  }

  int nameStart(int nameEnd) {
    int at = nameEnd;
    while (nameEnd - at < MAX_NAME && isInName(charAt(at - 1))) {
      at--;
    }
    return at;
  }

  int nameEnd(int nameStart) {
    int at = nameStart;
    while (at - nameStart < MAX_NAME && isInName(charAt(at))) {
      at++;
    }
    return at;
  }

  static boolean isInName(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '-' || c == '.';
  }

  static boolean isInKey(char c) {
    return c <= 'z' && (isInName(c) || "+/=%:".indexOf(c) >= 0);
  }

  int skip(int from, String characters) {
    int at = from;
    while (!isInName(charAt(at)) && characters.indexOf(charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  int skipBack(int before, String characters) {
    int at = before;
    while (!isInName(charAt(at - 1)) && characters.indexOf(charAt(at - 1)) >= 0) {
      at--;
    }
    return at;
  }

  int until(int from, String characters) {
    int at = from;
    while (at < text.length() && characters.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return at;
  }

  /** Just past the next closing mark that no backslash escapes, or else the end of the text. */
  int after(String close, int from) {
    for (int at = from; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
      if (text.startsWith(close, at)) {
        return at + close.length();
      }
    }
    return text.length();
  }
}
