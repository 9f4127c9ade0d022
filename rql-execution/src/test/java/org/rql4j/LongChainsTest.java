package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long chains run as loops, and have to give what short ones do. */
class LongChainsTest {
  record Numbers(float tenth, long large, BigDecimal price, String text, Integer none) {}

  private final Sample sample =
      Sample.of(new Numbers(0.1f, Long.MAX_VALUE, new BigDecimal("19.99"), "a", null));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tenth * 3 + tenth",
        "large - 1 - 1",
        "price * 3 - 0.97",
        "7 / 2 % 2",
        "text + 1 + 2",
        "none + 1 + 2",
        "1 / 0 + 1"
      })
  void arithmeticIsTheSameAfterAHundredOtherOperators(String chain) {
    String query = "xs | select zero = (0%s) result = (" + chain + ")";
    assertThat(sample.table(query.replace("%s", " + 0".repeat(100))))
        .isEqualTo(sample.table(query.replace("%s", "")))
        .startsWith("1 result");
  }

  @Test
  void aChainGroupsToTheLeft() {
    assertThat(sample.cell("1000" + " - 1".repeat(900))).isEqualTo("100");
  }

  @Test
  void theFirstConditionThatHoldsDecides() {
    assertThat(sample.cell("false ? 0 : ".repeat(900) + "none > 0 ? 1 : true ? 2 : true ? 3 : 4"))
        .isEqualTo("2");
    assertThat(sample.cell("false ? 0 : ".repeat(900) + "4")).isEqualTo("4");
  }
}
