package org.rql4j.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rql4j.internal.run.Meter;

class NeedleTest {
  private static final String LETTERS = "kK\u212asS\u017fiI\u0130\u0131aA_1\u00e9\u00c9`@";

  private static String text(Random random, int longest) {
    var text = new StringBuilder();
    for (int n = random.nextInt(longest + 1); n > 0; n--) {
      text.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
    }
    return text.toString();
  }

  @Test
  void findsWhatTheJdkMatchesIgnoringCase() {
    var random = new Random(7);
    var meter = new Meter(Long.MAX_VALUE, 600_000, false);
    for (int i = 0; i < 100_000; i++) {
      String part = text(random, 3);
      String whole = text(random, 9);
      boolean expected =
          IntStream.rangeClosed(0, whole.length())
              .anyMatch(at -> whole.regionMatches(true, at, part, 0, part.length()));
      var needle = new Needle(part);
      SkipSearch search = SkipSearch.of(needle);
      assertThat(needle.indexIn(whole, 0, meter) >= 0)
          .as("%s in %s", part, whole)
          .isEqualTo(expected);
      if (search != null) {
        assertThat(search.isIn(whole)).as("skipping: %s in %s", part, whole).isEqualTo(expected);
      }
    }
  }
}
