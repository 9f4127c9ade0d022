package org.rql4j.internal.value;

import org.jspecify.annotations.Nullable;

/**
 * Finds one needle in many short texts. A match of n characters covers one of every n positions, so
 * it reads only those, and looks closer where a character could be a part of the needle.
 */
public final class SkipSearch {
  /** A search of a text up to this length takes too little time to count. */
  public static final int LONGEST_TEXT = 256;

  private static final int LOW_BITS = 0xff;

  /** The letters that have forms beyond ASCII, and those: the Kelvin sign, long s, Turkish i. */
  private static final String LETTERS = "ksii";

  private static final String OTHER_FORMS = "\u212a\u017f\u0130\u0131";

  private final Needle needle;
  private final int length;
  private final int stride;

  /** By a character's low bits, the places of the needle that it may fill, one bit each. */
  private final short[] places = new short[LOW_BITS + 1];

  private SkipSearch(Needle needle, int stride) {
    this.needle = needle;
    this.length = needle.text().length();
    this.stride = stride;
    for (int place = 0; place < stride; place++) {
      char lower = Character.toLowerCase(needle.text().charAt(place));
      allow(lower, place);
      allow(Character.toUpperCase(lower), place);
      for (int i = 0; i < LETTERS.length(); i++) {
        if (LETTERS.charAt(i) == lower) {
          allow(OTHER_FORMS.charAt(i), place);
        }
      }
    }
  }

  /** Null unless the needle begins with a character of ASCII. */
  public static @Nullable SkipSearch of(Needle needle) {
    String text = needle.text();
    int ascii = 0;
    while (ascii < Math.min(text.length(), Short.SIZE - 1)
        && text.charAt(ascii) < Needle.ASCII_END) {
      ascii++;
    }
    return ascii == 0 ? null : new SkipSearch(needle, ascii);
  }

  private void allow(char c, int place) {
    places[c & LOW_BITS] |= (short) (1 << place);
  }

  public boolean isIn(String text) {
    int lastStart = text.length() - length;
    for (int i = stride - 1; i < lastStart + stride; i += stride) {
      for (int bits = places[text.charAt(i) & LOW_BITS]; bits != 0; bits &= bits - 1) {
        int start = i - Integer.numberOfTrailingZeros(bits);
        if (start <= lastStart && needle.isAt(text, start)) {
          return true;
        }
      }
    }
    return false;
  }
}
