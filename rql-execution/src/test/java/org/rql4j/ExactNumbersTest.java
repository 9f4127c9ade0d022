package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactNumbersTest {
  record Entry(long n, BigDecimal due) {}

  private final Sample entries =
      Sample.of(
          new Entry(9007199254740992L, new BigDecimal("0.10")),
          new Entry(9007199254740993L, new BigDecimal("123456789012345678.91")));

  @Test
  void longsKeepEveryDigit() {
    assertThat(entries.json("xs | where n % 2 == 1 | select n"))
        .contains("\"rows\":[[9007199254740993]]");
    assertThat(entries.value("xs | where n == 9007199254740993 | count")).isEqualTo(1L);
    assertThat(entries.value("xs | where n in [9007199254740993] | count")).isEqualTo(1L);
    assertThat(entries.value("xs | distinct n | count")).isEqualTo(2L);
    assertThat(entries.value("xs | sum n")).isEqualTo(18014398509481985L);
    assertThat(entries.value("xs | max n")).isEqualTo(9007199254740993L);
    assertThat(entries.items("xs | sort n desc | first | get n"))
        .containsExactly(9007199254740993L);
  }

  @Test
  void decimalsKeepEveryDigit() {
    assertThat(entries.value("xs | where due == 0.1 | count")).isEqualTo(1L);
    assertThat(entries.value("xs | where due > 123456789012345678.90 | count")).isEqualTo(1L);
    assertThat(entries.json("xs | sum due")).contains("123456789012345679.01");
    assertThat(entries.json("xs | first | get (due + 0.2)")).contains("[0.3]");
  }

  @Test
  void equalNumbersOfAnyClassAreOneKey() {
    assertThat(
            Sample.of(
                    1,
                    1L,
                    1.0,
                    1f,
                    (byte) 1,
                    (short) 1,
                    BigInteger.ONE,
                    new BigDecimal("1.00"),
                    new AtomicLong(1))
                .lines("xs | group-by $"))
        .containsExactly("1|9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      $ + 1;            9223372036854775808
      $ * $;            85070591730234615847396907784232501249
      -(-$ - 1);        9223372036854775808
      abs(-$ - 1);      9223372036854775808
      [$, $].sum($);    18446744073709551614
      round($);         9223372036854775807
      floor($);         9223372036854775807
      max($, $ - 1);    9223372036854775807
      "" + $;           9223372036854775807
      7 / 2;            3.5
      0.1 + 0.2 == 0.3; false
      """)
  void theLargestLongNeitherWrapsNorRounds(String expression, String expected) {
    assertThat(Sample.of(Long.MAX_VALUE).cell(expression)).isEqualTo(expected);
  }

  @Test
  void arithmeticAgreesWithBigDecimal() {
    var random = new Random(3);
    List<Number> pair = new ArrayList<>(List.of(0, 0));
    Sample sample = Sample.of(pair);
    for (int i = 0; i < 3000; i++) {
      pair.replaceAll(old -> exactNumber(random));
      BigDecimal a = decimal(pair.get(0));
      BigDecimal b = decimal(pair.get(1));
      List<Object> row =
          sample
              .run(
                  "xs | select ($[0] + $[1]) ($[0] - $[1]) ($[0] * $[1]) $.sum($) ($[0] % $[1]) ($[0] < $[1]) ($[0] == $[1])")
              .rows()
              .get(0);
      assertThat(row.subList(0, 4).stream().map(ExactNumbersTest::decimal))
          .as("%s", pair)
          .usingElementComparator(BigDecimal::compareTo)
          .containsExactly(a.add(b), a.subtract(b), a.multiply(b), a.add(b));
      if (b.signum() != 0) {
        assertThat(decimal(row.get(4))).as("%s", pair).isEqualByComparingTo(a.remainder(b));
      }
      assertThat(row.subList(5, 7))
          .as("%s", pair)
          .containsExactly(a.compareTo(b) < 0, a.compareTo(b) == 0);
    }
  }

  private static Number exactNumber(Random random) {
    long whole = random.nextLong() >> random.nextInt(64);
    return switch (random.nextInt(5)) {
      case 0 -> Integer.valueOf((int) whole);
      case 1 -> Long.valueOf(whole);
      case 2 -> Long.valueOf(Long.MAX_VALUE + random.nextInt(3));
      case 3 -> BigInteger.valueOf(whole).shiftLeft(random.nextInt(40));
      default -> BigDecimal.valueOf(whole, random.nextInt(25) - 5);
    };
  }

  private static BigDecimal decimal(Object number) {
    return new BigDecimal(number.toString());
  }
}
