package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.adapter.NumericTupleAdapter;

class NumericTupleAdapterTest {
  static final class Point {
    public float x;
    public float y = 7;
  }

  record Range(double min, double max) {}

  static final class Marker {
    public Point at = point(1, 2);
    public Range range = new Range(1 / 3.0, 1);
  }

  private static Point point(double x, double y) {
    var point = new Point();
    point.x = (float) x;
    point.y = (float) y;
    return point;
  }

  static final class PointAdapter extends NumericTupleAdapter<Point> {
    PointAdapter() {
      super(Point.class, Precision.FLOAT, "a point", "x", "y");
    }

    @Override
    protected double[] read(Point p) {
      return new double[] {p.x, p.y};
    }

    @Override
    protected Point build(double[] c) {
      return point(c[0], c[1]);
    }

    @Override
    protected boolean hasArithmetic() {
      return true;
    }
  }

  static final class RangeAdapter extends NumericTupleAdapter<Range> {
    RangeAdapter() {
      super(Range.class, Precision.DOUBLE, "a range", "min", "max");
    }

    @Override
    protected double[] read(Range r) {
      return new double[] {r.min, r.max};
    }

    @Override
    protected Range build(double[] c) {
      if (c[0] > c[1]) {
        throw new IllegalArgumentException("min must not exceed max");
      }
      return new Range(c[0], Math.min(c[1], 100));
    }
  }

  private final Marker marker = new Marker();
  private final AdapterHost host = AdapterHost.of(marker, new PointAdapter(), new RangeAdapter());

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1.9999999; 3e-8; (2, 0)",
        "-0.0; 0.1; (0, 0.1)",
        "NaN; -Infinity; (NaN, -Infinity)",
        "123.456789; -5; (123.457, -5)"
      })
  void floatsPrintWithSixDigitsAndNoNoise(float x, float y, String text) {
    marker.at = point(x, y);
    assertThat(host.rows("xs | select at")).isEqualTo(text);
  }

  @Test
  void doublesPrintWithTwelveDigits() {
    assertThat(host.rows("xs | select range")).isEqualTo("(0.333333333333, 1)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "\"(3,4)\"; (3, 4)",
        "\" ( -1.5 , 2e1 ) \"; (-1.5, 20)",
        "\"(NAN, -inf)\"; (NaN, -Infinity)",
        "[3, 4]; (3, 4)",
        "{y: 4, X: 3}; (3, 4)",
        "{x: 3}; (3, 7)",
        "at * 2 + [1, 1]; (3, 5)"
      })
  void everyFormIsAccepted(String value, String text) {
    host.apply("xs | set at = " + value);
    assertThat(host.rows("xs | select at")).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"(1)\"",
        "\"(1, 2, 3)\"",
        "\"1, 2\"",
        "\"(1f, 0x2)\"",
        "[1, \"2\"]",
        "[]",
        "3",
        "{z: 1}",
        "[1e39, 0]"
      })
  void anyOtherFormIsRefused(String value) {
    assertThat(host.change("xs | set at = " + value)).startsWith("error coercion-failed");
    assertThat(host.rows("xs | select at")).isEqualTo("(1, 2)");
  }

  @Test
  void aRefusalSaysWhatIsAccepted() {
    assertThat(host.change("xs | set at = \"here\"")).contains("(x, y)", "[x, y]");
    assertThat(host.change("xs | set range = [2, 1]")).contains("min must not exceed max");
  }

  @Test
  void aWriteToComponentsIsJudgedByTheWholeValue() {
    assertThat(host.change("xs | set range.min = 5"))
        .contains("coercion-failed", "min must not exceed max");
    assertThat(marker.range.min()).isEqualTo(1 / 3.0);
    host.apply("xs | set range.min = 5, range.max = 6");
    assertThat(marker.range).isEqualTo(new Range(5, 6));
  }

  @Test
  void aWriteToAComponentIsCorrectedAsAWholeValueIs() {
    marker.range = new Range(0, 1);
    host.apply("xs | set range.max = 500");
    assertThat(marker.range).isEqualTo(new Range(0, 100));
  }

  @Test
  void aWriteToOneComponentLeavesASharedInstanceAlone() {
    Point shared = marker.at;
    host.apply("xs | set at.x = 5");
    assertThat(host.rows("xs | select at")).isEqualTo("(5, 2)");
    assertThat(shared.x).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "\"(1, 2)\"; true",
        "[1.000005, 2]; true",
        "[1.0001, 2]; false",
        "{Y: 2}; true",
        "{y: 3}; false",
        "{z: 0}; null",
        "\"(nan, 2)\"; false",
        "at; true"
      })
  void equalityHasATolerance(String other, String truth) {
    assertThat(host.read("xs | select same = (at == " + other + ")")).endsWith("\n" + truth);
  }

  @Test
  void arithmeticIsOffUnlessTheAdapterAsksForIt() {
    assertThat(host.read("xs | select twice = (range * 2)")).contains("type-mismatch");
  }
}
