package org.rql4j.internal.value;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Meter;

/** A text to look for in others, ignoring case whatever the locale. */
public final class Needle {
  private static final int ASCII_END = 128;
  private static final int LONGEST_PROBED = 256;

  /** It lacks "i", which has four forms. */
  private static final String COMMON_FIRST = " _-.0123456789etaonsrhldcumfpgwybvkxjqz";

  private final String text;
  private final char firstLower;
  private final char firstUpper;

  /** A character that every match holds, in each of its forms. */
  private final String probeLower;

  private final String probeUpper;
  private final char probeExotic;

  public Needle(String text) {
    this.text = text;
    firstLower = text.isEmpty() ? 0 : Character.toLowerCase(Character.toUpperCase(text.charAt(0)));
    firstUpper = Character.toUpperCase(firstLower);
    probeLower = rarestIn(text);
    probeUpper = probeLower.toUpperCase(Locale.ROOT);
    // The Kelvin sign is a third "k", and the long s a third "s".
    probeExotic = probeLower.equals("k") ? '\u212a' : probeLower.equals("s") ? '\u017f' : 0;
  }

  public String text() {
    return text;
  }

  public boolean isIn(String haystack, Meter meter) {
    return isShort(haystack) ? isInShort(haystack) : indexIn(haystack, 0, meter) >= 0;
  }

  /** Whether searching it takes too little time to count. */
  public static boolean isShort(String haystack) {
    return haystack.length() <= LONGEST_PROBED;
  }

  public boolean isInShort(String haystack) {
    return mayBeIn(haystack) && indexIn(haystack, 0, null) >= 0;
  }

  /** The JDK's vectorised search rules most texts out faster than a loop here could. */
  private boolean mayBeIn(String haystack) {
    return probeLower.isEmpty()
        || haystack.contains(probeLower)
        || (probeUpper != probeLower && haystack.contains(probeUpper))
        || (probeExotic != 0 && haystack.indexOf(probeExotic) >= 0);
  }

  /** The character of the text, in lower case, that is likely the rarest; empty if none will do. */
  private static String rarestIn(String text) {
    int rarest = -1;
    for (int i = 0; i < Math.min(text.length(), LONGEST_PROBED); i++) {
      char c = text.charAt(i);
      if (c < ASCII_END) {
        rarest = Math.max(rarest, COMMON_FIRST.indexOf(Character.toLowerCase(c)));
      }
    }
    return rarest < 0 ? "" : COMMON_FIRST.substring(rarest, rarest + 1);
  }

  public boolean starts(String haystack) {
    return haystack.length() >= text.length() && isAt(haystack, 0);
  }

  public boolean ends(String haystack) {
    int start = haystack.length() - text.length();
    return start >= 0 && isAt(haystack, start);
  }

  /** The first position from {@code from} on at which the text occurs, or -1. */
  public int indexIn(String haystack, int from, @Nullable Meter meter) {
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
        if (meter != null) {
          meter.tickText(length);
        }
      }
    }
    if (meter != null) {
      meter.tickText(last - from);
    }
    return -1;
  }

  private boolean isAt(String haystack, int start) {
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
