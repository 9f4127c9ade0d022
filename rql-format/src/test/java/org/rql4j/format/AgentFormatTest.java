package org.rql4j.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.Stats;
import org.rql4j.result.Summary;

class AgentFormatTest {
  static Stream<Arguments> cells() {
    return Stream.of(
        arguments(null, "null"),
        arguments(Long.MIN_VALUE, "-9223372036854775808"),
        arguments(0.7 + 0.1, "0.8"),
        arguments(0.0001, "0.0001"),
        arguments(-0.00001, "-1E-05"),
        arguments(12345678.5, "12345678.5"),
        arguments(1.5e20, "1.5E+20"),
        arguments(Math.nextDown(1e15), "1E+15"),
        arguments(new BigDecimal("12345678901234567890.25"), "12345678901234567890.25"),
        arguments(new BigDecimal("100.00"), "100"),
        arguments("two words, 5\" 😀", "two words, 5\" 😀"),
        arguments("true", "true"),
        arguments("", "\"\""),
        arguments("null", "\"null\""),
        arguments("end ", "\"end \""),
        arguments("a|b\\", "\"a|b\\\\\""),
        arguments("\"open", "\"\\\"open\""),
        arguments("\t\b\f\033" + (char) 0x202e, "\"\\t\\b\\f\\u001b\\u202e\""),
        arguments(
            List.of("a", "a b", "true", "-1e3", "1x", "…+2", true),
            "[a,\"a b\",\"true\",\"-1e3\",1x,…+2,true]"),
        arguments(new TreeMap<>(Map.of("$a_1", 1L, "1", List.of())), "{$a_1:1,\"1\":[]}"),
        arguments(new Summary("A#1", "Ada, L"), "A#1(Ada, L)"),
        arguments(new Summary("A#x|y", "a\nb"), "\"A#x|y\"(\"a\\nb\")"),
        arguments(Map.of("$ref", "A#1", "name", "Ada"), "A#1(Ada)"),
        arguments(Map.of("$ref", 1L), "{$ref:1}"),
        arguments(new ErrorValue(Code.DIV_BY_ZERO, null), "error(div-by-zero)"));
  }

  @ParameterizedTest
  @MethodSource("cells")
  void writesACell(Object cell, String text) {
    assertThat(table(new Payload.Scalar(cell))).isEqualTo(text);
  }

  @Test
  void putsWarningsFirstAndExplainsEachErrorOnce() {
    var error = new ErrorValue(Code.GETTER_THREW, "size threw");
    var rows =
        new Payload.Rows(
            List.of("n", "(a || b)"), List.of(List.of(1L, error), List.of(2L, error)), 2);
    var warning = Diagnostic.warning(Code.UNKNOWN_MEMBER, "no 'x'").withHint("try xs | describe");
    assertThat(table(new QueryResult(rows, List.of(warning), null)))
        .isEqualTo(
            """
            warning unknown-member: no 'x' — hint: try xs | describe
            2 results
            n|"(a || b)"
            1|error(getter-threw)
            2|error(getter-threw)
            note: error cell getter-threw: size threw\
            """);
  }

  @Test
  void countsResultsInTheHeader() {
    assertThat(table(new Payload.Items(List.of(), 0))).isEqualTo("0 results");
    assertThat(table(new Payload.Items(List.of("a"), 1))).isEqualTo("1 result\na");
    assertThat(table(new Payload.Items(List.of("a"), 9)))
        .isEqualTo("1 of 9 (truncated; page with skip N | first M, or count)\na");
  }

  @Test
  void keepsAMessageOnItsLine() {
    var error = Diagnostic.error(Code.CALL_THREW, "boom\n1 result").withHint("a\rb");
    assertThat(table(QueryResult.failure(error)))
        .isEqualTo("error call-threw: \"boom\\n1 result\" — hint: \"a\\rb\"");
  }

  @Test
  void writesEachStatementAsABlock() {
    var statements =
        List.of(
            new Payload.Statement("xs\n  | count", result(new Payload.Scalar(3L)), null),
            new Payload.Statement("y".repeat(119) + "😀", null, "an earlier one failed"));
    assertThat(table(new Payload.Statements(statements)))
        .isEqualTo(
            "[1/2] xs | count\n3\n\n[2/2] "
                + "y".repeat(119)
                + "…\nnot run: an earlier one failed");
  }

  @Test
  void leavesStatsOutOfJson() {
    assertThat(AgentFormat.render(result(new Payload.Scalar(0.7 + 0.1)), OutputFormat.JSON))
        .isEqualTo(
            "{\"rql\":\"0.1\",\"ok\":true,\"kind\":\"scalar\",\"value\":0.7999999999999999}");
  }

  private static QueryResult result(Payload payload) {
    return new QueryResult(payload, List.of(), new Stats(1, 1));
  }

  private static String table(Payload payload) {
    return table(result(payload));
  }

  private static String table(QueryResult result) {
    return AgentFormat.render(result, OutputFormat.TABLE);
  }
}
