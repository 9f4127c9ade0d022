package org.rql4j.jme;

import com.jme3.math.ColorRGBA;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A colour, also written in hex: each byte over 255, with no gamma curve. */
final class ColorAdapter extends VectorAdapter<ColorRGBA> {
  private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{2}){3,4}");

  ColorAdapter() {
    super(
        ColorRGBA.class,
        "a colour; 1 is full, and a light may go above it",
        c -> new double[] {c.r, c.g, c.b, c.a},
        c -> new ColorRGBA(c[0], c[1], c[2], c[3]),
        "r",
        "g",
        "b",
        "a");
  }

  @Override
  protected double[] trailingDefaults() {
    return new double[] {1};
  }

  @Override
  protected String expectedForm() {
    return "\"#rrggbb\", \"#rrggbbaa\", " + super.expectedForm();
  }

  @Override
  protected double @Nullable [] parse(String text) {
    if (!HEX.matcher(text).matches()) {
      return super.parse(text);
    }
    var channels = new double[text.length() / 2];
    Arrays.setAll(channels, i -> Integer.parseInt(text, 1 + 2 * i, 3 + 2 * i, 16) / 255.0);
    return channels;
  }
}
