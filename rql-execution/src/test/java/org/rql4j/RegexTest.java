package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RegexTest {
  private final Engine engine = Sample.of(1).engine();
  private final PreparedQuery matches = engine.prepare("xs | where @text matches @pattern | count");

  private QueryResult match(String text, String pattern) {
    return matches.execute(Map.of("text", text, "pattern", pattern));
  }

  @Test
  void aRepeatedGroupMatchesALongText() {
    assertThat(match("xy".repeat(5_000), "^(x|y)*$").value()).isEqualTo(1L);
  }

  static Stream<Arguments> endlessSearches() {
    return Stream.of(
        arguments("a".repeat(60), "(.*a){25}b"),
        arguments("", "(|)".repeat(60) + "(?!)"),
        arguments("", "^?".repeat(60) + "(?!)"),
        arguments("", "()" + "\\1??".repeat(60) + "(?!)"),
        arguments("", "[(]?\\Q)\\E?[]|[|]]?" + "(?:|)".repeat(60) + "(?!)"),
        arguments("a".repeat(200), "(?<!".repeat(6) + "\\G^\\z" + "a{0,100})".repeat(6) + "b"),
        arguments("a".repeat(5_000_000), "()".repeat(500) + "^b"),
        arguments("xy".repeat(500_000), "^([a-\uffff]|-)*$"),
        arguments("xy".repeat(500_000), "^(x|y|\u1c80)*$"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("endlessSearches")
  void aSearchThatWouldNotEndIsGivenUp(String text, String pattern) {
    QueryResult result = match(text, pattern);
    assertThat(result.value()).isEqualTo(0L);
    assertThat(result.diagnostics()).extracting(Diagnostic::code).containsExactly(Code.TIMEOUT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "^{2000000000}",
        "((a{1000}){1000}){1000}",
        "(a{1000}[)]){1000}",
        "a{1\\Q\\E000000}",
        "(?x)a"
      })
  void aPatternPastALimitIsRefused(String pattern) {
    assertThat(match("a", pattern).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly(Code.INVALID_REGEX);
  }

  @Test
  void patternsMeanWhatTheyMeanInJava() {
    List<String> parts =
        List.of(
            "a b B 1 . - , ^ $ | * + ? {2} {1,2} {1,} } ( ( ) ) (?: (?= (?! (?<= (?> (?<n> (?-i) (?s: [ [^ ] ] && \\( \\] \\\\ \\d \\b \\1 \\k<n> \\p{L} \\pL \\x{61} \\Q \\E \\c("
                .split(" "));
    PreparedQuery replace = engine.prepare("xs | get replace-regex(@text, @pattern, '<$0>')");
    var random = new Random(7);
    String text = "aab1 B(a]|h?=*)\\-,}^b";
    int compared = 0;
    for (int i = 0; i < 20_000; i++) {
      String pattern =
          random
              .ints(1 + i % 8, 0, parts.size())
              .mapToObj(parts::get)
              .collect(Collectors.joining());
      String expected;
      try {
        expected =
            Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text).replaceAll("<$0>");
      } catch (PatternSyntaxException malformed) {
        continue;
      }
      assertThat(replace.execute(Map.of("text", text, "pattern", pattern)).items())
          .as(pattern)
          .containsExactly(expected);
      compared++;
    }
    assertThat(compared).isGreaterThan(2_000);
  }
}
