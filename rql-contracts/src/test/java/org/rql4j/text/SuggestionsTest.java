package org.rql4j.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
  @ParameterizedTest
  @CsvSource({"health, HEALTH, 0", "helath, health, 1", "ca, abc, 3", "'', abc, 3", "é, É, 1"})
  void measuresOptimalStringAlignmentIgnoringAsciiCase(String a, String b, int distance) {
    assertThat(Suggestions.distance(a, b)).isEqualTo(distance);
    assertThat(Suggestions.distance(b, a)).isEqualTo(distance);
  }

  @Test
  void ranksContainmentThenDistanceThenOrdinally() {
    assertThat(Suggestions.rank("health", List.of("wealth", "Stealth", "maxHealth", "hearth")))
        .containsExactly("maxHealth", "hearth", "wealth");
  }

  @Test
  void ignoresFragmentsThatAreTooShort() {
    assertThat(Suggestions.rank("id", List.of("width", "ids"))).containsExactly("ids");
    assertThat(Suggestions.rank("username", List.of("name", "ern"))).containsExactly("name");
  }

  @Test
  void judgesPathsByThePartAskedFor() {
    List<String> ranked =
        Suggestions.rank(
            "widht",
            List.of("a.box.width", "size.width", "widht.x"),
            path -> path.substring(path.lastIndexOf('.') + 1),
            Comparator.comparingInt(path -> path.split("\\.").length));
    assertThat(ranked).containsExactly("size.width", "a.box.width");
  }

  @Test
  void wordsTheHintOrGivesNone() {
    assertThat(Suggestions.didYouMean("nam", List.of("name", "name", "jam")))
        .isEqualTo("did you mean name / jam?");
    assertThat(Suggestions.didYouMean("colour", List.of("name"))).isNull();
  }

  @Test
  void doesNotCompareHugeNamesInFull() {
    String huge = "a".repeat(1_000_000);
    assertThat(Suggestions.rank(huge, List.of(huge + "b"))).isEmpty();
    assertThat(Suggestions.distance(huge, "a")).isEqualTo(999_999);
  }
}
