package org.rql4j.internal.regex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.rql4j.internal.run.Meter;

class LinearSearchTest {
  private static final List<String> PARTS =
      List.of(
          "a B k s i . ^ $ $ | * + ? *? {2} {1,2} ( ( ) ) (?: (?<n> (?-i) (?s) (?s: (?m) (?= [ [^ ] ] && a-z [:alpha:] \\n \\s \\S \\w \\W \\v \\b \\Z \\z \\1 \\p{Lu} \\x{61} \\Q \\E é 😀"
              .split(" "));
  private static final List<String> LETTERS =
      List.of(
          "a", "a", "b", "B", "\n", "\n", "\r", "\u000b", " ", "\u212a", "\u017f", "\u0130", "É",
          "😀", ":");

  private static String pick(Random random, List<String> parts, int count) {
    return random.ints(count, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining());
  }

  private static String firstMatch(Search search, String text) {
    search.reset(text);
    return search.find() ? search.start() + ":" + search.group(0) + ":" + search.group(1) : "none";
  }

  @Test
  void findsWhatBacktrackingFinds() {
    var random = new Random(3);
    var meter = new Meter(1, 600_000, false);
    meter.lift();
    int compared = 0;
    for (int i = 0; i < 30_000; i++) {
      String pattern = pick(random, PARTS, 1 + i % 6);
      String text = pick(random, i % 2 == 0 ? LETTERS : LETTERS.subList(0, 9), random.nextInt(7));
      Search backtracking;
      try {
        backtracking = new BacktrackingSearch(pattern);
      } catch (PatternSyntaxException malformed) {
        continue;
      }
      LinearSearch linear = LinearSearch.of(pattern, text, meter);
      if (linear != null) {
        assertThat(firstMatch(linear, linear.subject()))
            .as("%s in %s", pattern, text)
            .isEqualTo(firstMatch(backtracking, text));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(5_000);
  }
}
