package org.rql4j.internal.value;

import org.rql4j.internal.run.Meter;

/** A text to look for in others, ignoring case whatever the locale. */
public final class Needle {
  static final int ASCII_END = 128;

  private final String text;
  private final char firstLower;
  private final char firstUpper;

  public Needle(String text) {
    this.text = text;
    firstLower = text.isEmpty() ? 0 : Character.toLowerCase(Character.toUpperCase(text.charAt(0)));
    firstUpper = Character.toUpperCase(firstLower);
  }

  public String text() {
    return text;
  }

  public boolean starts(String haystack) {
    return haystack.length() >= text.length() && isAt(haystack, 0);
  }

  public boolean ends(String haystack) {
    int start = haystack.length() - text.length();
    return start >= 0 && isAt(haystack, start);
  }

  /** The first position from {@code from} on at which the text occurs, or -1. */
  public int indexIn(String haystack, int from, Meter meter) {
    int length = text.length();
    if (length == 0) {
      return from;
    }
    int last = haystack.length() - length;
    for (int i = from; i <= last; i++) {
      char c = haystack.charAt(i);
      if (c == firstLower || c == firstUpper || c >= ASCII_END) {
        if (isAt(haystack, i)) {
          return i;
        }
        meter.tickText(length);
      }
    }
    meter.tickText(last - from);
    return -1;
  }

  boolean isAt(String haystack, int start) {
    for (int i = 0; i < text.length(); i++) {
      char own = text.charAt(i);
      char other = haystack.charAt(start + i);
      if (own != other) {
        if ((own | other) >= ASCII_END) {
          return haystack.regionMatches(true, start, text, 0, text.length());
        }
        int lower = own | ' ';
        if (lower != (other | ' ') || lower < 'a' || lower > 'z') {
          return false;
        }
      }
    }
    return true;
  }
}
