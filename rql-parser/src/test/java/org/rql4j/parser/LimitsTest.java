package org.rql4j.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.result.RqlException;

class LimitsTest {
  /** Parses on a 256 KB stack, and gives "parsed" or the refusal. */
  private static String outcome(String query) throws Exception {
    var parse =
        new FutureTask<>(
            () -> {
              try {
                PlanLimits.check((Plan) QueryParser.parse(query).plan());
                return "parsed";
              } catch (RqlException e) {
                return e.getMessage();
              }
            });
    new Thread(null, parse, "small-stack", 256 * 1024).start();
    return parse.get();
  }

  private static String nested(String open, String close, int times) {
    return "s | where " + open.repeat(times) + "x" + close.repeat(times);
  }

  @ParameterizedTest
  @CsvSource({
    "(,),100",
    "[,],100",
    "{k:,},100",
    "f(,),100",
    "a[,],100",
    "'not ','',100",
    "'- ','',100",
    "-(,),50",
    "a?,:b,100",
    "!1<(,),50"
  })
  void nestingStopsAtAHundredLevels(String open, String close, int most) throws Exception {
    assertThat(outcome(nested(open, close, most))).isEqualTo("parsed");
    assertThat(outcome(nested(open, close, most + 1)))
        .isEqualTo("syntax-error: the query is nested more than 100 levels deep");
  }

  @ParameterizedTest
  @CsvSource({
    "a+,'',1000",
    "'a or ','',1000",
    "a?b:,'',1000",
    "'not a and ','',500",
    "-a*,'',500",
    "'a not in b or ','',500"
  })
  void operatorsStopAtAThousand(String before, String after, int most) throws Exception {
    assertThat(outcome(nested(before, after, most))).isEqualTo("parsed");
    assertThat(outcome(nested(before, after, most + 1)))
        .isEqualTo("syntax-error: the query has more than 1000 operators");
  }

  @Test
  void bothLimitsFitOnTheStackTogether() throws Exception {
    assertThat(outcome(nested("a?b:".repeat(10) + "f(", ")", 100))).isEqualTo("parsed");
  }

  @Test
  void aMistakeDeepInsideIsReportedLikeAnyOther() throws Exception {
    assertThat(outcome(nested("(", "+)", 100)))
        .isEqualTo(outcome(nested("(", "+)", 1)))
        .startsWith("syntax-error");
  }

  @Test
  void longPathsParseButEndlessCallChainsDoNot() throws Exception {
    assertThat(outcome("s" + ".a".repeat(40_000))).isEqualTo("parsed");
    assertThatThrownBy(() -> QueryParser.parse("s" + ".f()".repeat(20_000)))
        .isInstanceOf(RqlException.class)
        .hasMessageContaining("deep");
  }

  @Test
  void stagesStopAtTwoHundred() throws Exception {
    assertThat(outcome("s" + "|first".repeat(200))).isEqualTo("parsed");
    assertThat(outcome("s" + "|first".repeat(201))).endsWith("more than 200 stages");
  }

  @Test
  void textStopsAtItsLengthLimit() throws Exception {
    String longest = "s" + " ".repeat(PlanLimits.MAX_TEXT_LENGTH - 1);
    assertThat(outcome(longest)).isEqualTo("parsed");
    assertThat(outcome(longest + " ")).endsWith("the limit is 100000");
    assertThatThrownBy(() -> QueryParser.split(longest + " "))
        .hasMessageEndingWith("the limit is 100000");
  }

  @Test
  void numbersStayFiniteAndShort() throws Exception {
    assertThat(outcome("0." + "1".repeat(1_000))).isEqualTo("parsed");
    for (String number :
        List.of(
            "0." + "1".repeat(1_001), "9".repeat(90_000), "2e308", "1e-1001", "1e99999999999")) {
      assertThat(outcome(number)).startsWith("syntax-error").endsWith("is out of range");
    }
    assertThat(outcome("s | skip 9223372036854775807")).isEqualTo("parsed");
    assertThat(outcome("s | skip 9223372036854775808")).endsWith("up to 9223372036854775807");
  }
}
