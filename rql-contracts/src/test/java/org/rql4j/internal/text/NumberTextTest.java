package org.rql4j.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberTextTest {
  @ParameterizedTest
  @CsvSource({
    "3.0, 3",
    "-0.0, 0",
    "0.1, 0.1",
    "0.7999999999999999, 0.7999999999999999",
    "1e20, 100000000000000000000",
    "2e23, 2E+23",
    "1e23, 1E+23",
    "2.82879384806159e17, 282879384806159000",
    "5.684341886080802e-14, 5.684341886080802E-14",
    "4.9e-324, 5E-324",
    "1e-7, 0.0000001",
    "-1.7976931348623157e308, -1.7976931348623157E+308",
    "NaN, NaN",
    "-Infinity, -Infinity"
  })
  void printsTheShortestDigitsOfADouble(double value, String text) {
    assertThat(NumberText.of(value)).isEqualTo(text);
  }

  @Test
  void printsOtherNumbersInTheirOwnPrecision() {
    assertThat(NumberText.of(Float.valueOf(9.95f))).isEqualTo("9.95");
    assertThat(NumberText.of(Long.valueOf(Long.MAX_VALUE))).isEqualTo("9223372036854775807");
    assertThat(NumberText.of(BigInteger.TEN.pow(30))).isEqualTo("1" + "0".repeat(30));
    assertThat(NumberText.of(new BigDecimal("100.00"))).isEqualTo("100");
    assertThat(NumberText.of(new BigDecimal("0.12345678901234567890123")))
        .isEqualTo("0.12345678901234567890123");
    assertThat(NumberText.of(new BigDecimal("1e999999999"))).isEqualTo("1E+999999999");
  }

  @Test
  void printsPrimitivesWithoutWideningThemFirst() {
    assertThat(NumberText.of(9.95f)).isEqualTo("9.95");
    assertThat(NumberText.of(Long.MAX_VALUE)).isEqualTo("9223372036854775807");
    assertThat(NumberText.of(Integer.MAX_VALUE)).isEqualTo("2147483647");
  }

  @Test
  void everyDoubleReadsBack() {
    var random = new SplittableRandom(1);
    for (int i = 0; i < 5_000; i++) {
      double value = Double.longBitsToDouble(random.nextLong());
      assertThat(Double.valueOf(NumberText.of(value))).isEqualTo(Double.valueOf(value));
    }
  }

  @Test
  void widensAFloatToTheShortDecimalItWasMadeFrom() {
    var random = new SplittableRandom(2);
    for (int i = 0; i < 20_000; i++) {
      String decimal = random.nextInt(-999_999, 1_000_000) + "e" + random.nextInt(-37, 32);
      assertThat(NumberText.widen(Float.parseFloat(decimal)))
          .as(decimal)
          .isEqualTo(Double.parseDouble(decimal));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.33333334",
        "1.0000001",
        "16777216",
        "33554432",
        "1048576.2",
        "3.4028235e38",
        "1e-45",
        "1.1754944e-38",
        "9.536743e-7",
        "-0.0",
        "Infinity"
      })
  void widensFloatsThatNeedEveryDigitOrLieAtAnEdge(String decimal) {
    assertThat(Double.valueOf(NumberText.widen(Float.parseFloat(decimal))))
        .isEqualTo(Double.valueOf(decimal));
  }

  @Test
  void roundsToSignificantDigits() {
    assertThat(NumberText.roundSignificant(0.7 + 0.1, 15)).isEqualTo(0.8);
    assertThat(NumberText.roundSignificant(-1234567.8, 6)).isEqualTo(-1234570);
    assertThat(NumberText.roundSignificant(Double.MAX_VALUE, 15)).isEqualTo(Double.MAX_VALUE);
    assertThat(NumberText.roundSignificant(Double.NaN, 6)).isNaN();
  }
}
