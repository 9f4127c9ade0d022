package org.rql4j.demo;

import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.NumericTupleAdapter;
import org.rql4j.demo.world.Color;

/** Makes a colour read as {@code (1, 0.8, 0.5, 1)}, and also accept {@code "#ffcc80"}. */
final class ColorAdapter extends NumericTupleAdapter<Color> {
  private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{2}){3,4}");

  ColorAdapter() {
    super(
        Color.class,
        Precision.FLOAT,
        "red, green, blue and alpha, from 0 to 1",
        "r",
        "g",
        "b",
        "a");
  }

  @Override
  protected double[] read(Color color) {
    return new double[] {color.r(), color.g(), color.b(), color.a()};
  }

  @Override
  protected Color build(double[] c) {
    return new Color((float) c[0], (float) c[1], (float) c[2], (float) c[3]);
  }

  @Override
  protected boolean hasArithmetic() {
    return true;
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
    byte[] channels = HexFormat.of().parseHex(text.substring(1));
    return IntStream.range(0, channels.length)
        .mapToDouble(i -> Byte.toUnsignedInt(channels[i]) / 255.0)
        .toArray();
  }
}
