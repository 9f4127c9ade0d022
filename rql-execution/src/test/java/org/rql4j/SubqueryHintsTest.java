package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.tools.AgentTools;

/** Follows the hints for the usual slips in subqueries, joins and time. */
class SubqueryHintsTest {
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");
  private static final Engine ENGINE = new Airline().engine();
  private static final AgentTools TOOLS = AgentTools.of(ENGINE);

  /** The first code in the hint replaces the text between the carets, or else the whole query. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '#',
      textBlock =
          """
          bookings | where fare > bookings.avg(fare) | count -> bookings | where fare > (bookings | avg fare) | count
          bookings | where fare > bookings.percentile(fare, 90) | count -> [50] | max $
          passengers | where id not in bookings.passengerId | count -> passengers | where id not in (bookings | get passengerId) | count
          flights | where airports.any(country == "NO") | count -> flights | count
          flights | where airports.all(country != "SE") | count -> flights | count
          flights | where seats > airports.count() | count -> flights | where seats > 5 | count
          flights | where ^origin == (airports | where country == "NO" | get code)^ | count -> flights | where origin in ["OSL", "BGO"] | count
          flights | where seats > ^(flights | get seats)^ | count -> flights | where seats > (flights | first | sum seats) | count
          airports | sum (flights | where origin == ^code^ | count) -> flights | count
          flights | where scheduled + ^"PT90M"^ < now() | count -> flights | where now() - scheduled > hours(1.5) | count
          flights | where scheduled > ^now^ | count -> flights | where departed is null | count
          flights | where ^scheduled.isAfter(now())^ | count -> flights | where departed is null | count
          flights | max ^date_trunc("day", scheduled)^ -> flights | max trunc(scheduled, "day")
          flights | max ^year(scheduled)^ -> [2026] | max $
          flights | max ^scheduled.plusDays(1)^ -> flights | max (scheduled + hours(24))
          flights | max ^length.toMinutes()^ -> flights | max (length / seconds(60))
          flights | max ^length.minutes^ -> flights | max (length / seconds(60))
          flights | max ^scheduled-departed^ -> flights | max (scheduled - departed)
          flights | sum ^Integer.parseInt(gate)^ -> flights | sum number(gate)
          flights | where length > ^3600^ | count -> flights | where length > hours(1) | count
          """)
  void followingTheHintGivesTheRightAnswer(String slip, String right) {
    String answer =
        TOOLS.call(AgentTools.QUERY, Map.of("query", slip.replace("^", "")), null).text();
    Matcher code = CODE.matcher(answer.substring(answer.indexOf("hint: ")));
    assertThat(code.find()).as(answer).isTrue();
    String[] around = slip.split("\\^", -1);
    boolean operand = around.length == 3 && !around[0].contains("where");
    String mended =
        around.length == 1
            ? code.group(1)
            : around[0] + (operand ? "(" + code.group(1) + ")" : code.group(1)) + around[2];
    assertThat(ENGINE.execute(mended).value())
        .as(mended)
        .isNotNull()
        .isEqualTo(ENGINE.execute(right).value());
  }

  @Test
  void stoppingEarlyIsAdvisedOnlyWhereItKeepsTheAnswer() {
    Function<String, String> hint =
        query ->
            ENGINE
                .execute(query, QueryOptions.defaults().withBudget(Budget.MAX_VISITED, 200))
                .diagnostics()
                .get(0)
                .hint();
    assertThat(hint.apply("bookings | where fare > 100")).contains("`first n`");
    assertThat(hint.apply("bookings | sum fare")).doesNotContain("`first n`");
    assertThat(hint.apply("bookings | sort fare")).doesNotContain("`first n`");
    assertThat(hint.apply("flights | join a = airports on a.code != origin"))
        .contains("an == between the two sides");
  }
}
