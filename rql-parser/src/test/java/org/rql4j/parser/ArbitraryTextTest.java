package org.rql4j.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;
import org.rql4j.text.PlanText;

class ArbitraryTextTest {
  private static final String[] STARTS = {
    "",
    "s | ",
    "s | where ",
    "s | where f(",
    "s | select ",
    "s | sort ",
    "s | set a = ",
    "s | set ",
    "s | group-by ",
    "s | recurse ",
    "s | call ",
    "s | x.y ",
    "s | get {k: "
  };
  private static final String[] PIECES =
      ("a b a b 1 2.5 'x' `q` `` $ $ref @p ( ) ( ) [ ] { } , . : ? = == < > - + * | ; ! && not in is null"
              + " as desc contains where first count from max-depth \n ' é")
          .split(" ");

  @Test
  void anyTextGivesAValidPlanOrAnErrorWithAPlace() {
    var random = new Random(7);
    int parsed = 0;
    for (int i = 0; i < 30_000; i++) {
      var text = new StringBuilder(STARTS[random.nextInt(STARTS.length)]);
      for (int pieces = random.nextInt(7); pieces >= 0; pieces--) {
        text.append(PIECES[random.nextInt(PIECES.length)]).append(random.nextBoolean() ? " " : "");
      }
      parsed += parses(text.toString()) ? 1 : 0;
    }
    assertThat(parsed).isGreaterThan(500);
  }

  private static boolean parses(String text) {
    Plan plan;
    try {
      plan = (Plan) QueryParser.parse(text).plan();
    } catch (RqlException e) {
      Diagnostic error = e.diagnostic();
      assertThat(error.at().end()).as(text).isBetween(error.at().start(), text.length());
      assertThat(error.message() + error.hint())
          .as(text)
          .doesNotContain("<EOF>", "more of the query");
      return false;
    }
    PlanLimits.check(plan);
    assertThat(QueryParser.parse(PlanText.of(plan)).plan()).as(text).isEqualTo(plan);
    return true;
  }
}
