package org.rql4j.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.json.PlanJson;
import org.rql4j.plan.Operator;
import org.rql4j.result.RqlException;
import org.rql4j.text.PlanText;

class PlanLimitsTest {
  private static final Expr ITEM = new Expr.Path(null, List.of());

  static Stream<UnaryOperator<Expr>> nestings() {
    return Stream.of(
        inner -> new Expr.Operation(Operator.ADD, List.of(ITEM, inner)),
        inner -> new Expr.Operation(Operator.INDEX, List.of(inner, ITEM)),
        inner -> new Expr.Call(null, "if", List.of(ITEM, inner, ITEM)),
        inner -> new Expr.Call(inner, "f", List.of()),
        inner -> new Expr.Call(null, "f", List.of(inner)),
        inner -> new Expr.Path(inner, List.of(new Segment.Member("a"))),
        inner -> new Expr.ListOf(List.of(inner)),
        inner -> new Expr.ObjectOf(List.of(new Field("a", inner))));
  }

  static Stream<UnaryOperator<Expr>> chains() {
    return Stream.of(
        inner -> new Expr.Operation(Operator.ADD, List.of(inner, ITEM)),
        inner -> new Expr.Operation(Operator.OR, List.of(inner, ITEM)),
        inner -> new Expr.Call(null, "if", List.of(ITEM, ITEM, inner)));
  }

  @ParameterizedTest
  @MethodSource("chains")
  void theLongestChainCanBeWrittenAndReadOnASmallStack(UnaryOperator<Expr> link) throws Exception {
    assertRoundTrip(nested(link, PlanLimits.MAX_DEPTH));
    assertRefused(nested(link, PlanLimits.MAX_DEPTH + 1), "1500 levels deep");
    assertRefused(nested(link, 100_000), "1500 levels deep");
  }

  @ParameterizedTest
  @MethodSource("nestings")
  void whatIsNoChainNestsLessDeeply(UnaryOperator<Expr> nesting) throws Exception {
    assertRoundTrip(nested(nesting, PlanLimits.MAX_NESTING));
    assertRefused(nested(nesting, PlanLimits.MAX_NESTING + 1), "250 levels deep");
    assertRefused(nested(nesting, 100_000), "250 levels deep");
  }

  private static void assertRoundTrip(Plan deepest) throws Exception {
    var roundTrip = new FutureTask<>(() -> PlanText.of(PlanJson.decode(PlanJson.encode(deepest))));
    new Thread(null, roundTrip, "small stack", 256 * 1024).start();
    assertThat(roundTrip.get()).isEqualTo(PlanText.of(deepest));
  }

  @Test
  void refusesAPlanThatIsHugeThroughSharedNodes() {
    assertRefused(nested(inner -> new Expr.ListOf(List.of(inner, inner)), 80), "200000 nodes");
    var text = new Expr.Literal("x".repeat(PlanLimits.MAX_TEXT_LENGTH));
    assertRefused(plan(new Expr.ListOf(Collections.nCopies(11, text))), "1000000 characters");
  }

  @Test
  void limitsTheStages() {
    List<Stage> stages = Collections.nCopies(PlanLimits.MAX_STAGES + 1, new Stage.Skip(0));
    assertRefused(new Plan(ITEM, stages), "201 stages");
    assertThatCode(() -> PlanLimits.check(new Plan(ITEM, stages.subList(1, stages.size()))))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({
    "1.7e308, true",
    "1.8e308, false",
    "1e-1000, true",
    "1e-1001, false",
    "0e9999, false"
  })
  void boundsNumbers(BigDecimal number, boolean admitted) {
    assertThat(PlanLimits.admits(number)).isEqualTo(admitted);
  }

  @Test
  void boundsDigits() {
    assertThat(PlanLimits.admits(new BigDecimal("0." + "7".repeat(1000)))).isTrue();
    assertThat(PlanLimits.admits(new BigDecimal("0." + "7".repeat(1001)))).isFalse();
  }

  @Test
  void namesWhatIsWrongWithAHandBuiltPlan() {
    assertRefused(plan(null), "invalid-plan: plan.source: an expression is missing");
    assertRefused(plan(new Expr.Literal(7)), "not java.lang.Integer");
    assertRefused(plan(new Expr.Operation(Operator.NOT, List.of())), "arity: plan.source: 'not'");
    assertRefused(
        plan(ITEM, new Stage.First(1), new Stage.Extension("where", List.of(), List.of())),
        "unknown-stage: plan.stages[1]");
    assertRefused(
        plan(ITEM, new Stage.GroupBy(List.of(new Field("a", ITEM)), false)), "called 'key'");
  }

  private static Plan nested(UnaryOperator<Expr> nesting, int depth) {
    Expr expr = ITEM;
    for (int level = 1; level < depth; level++) {
      expr = nesting.apply(expr);
    }
    return plan(expr);
  }

  private static Plan plan(Expr source, Stage... stages) {
    return new Plan(source, List.of(stages));
  }

  private static void assertRefused(Plan plan, String message) {
    assertThatThrownBy(() -> PlanLimits.check(plan))
        .isInstanceOf(RqlException.class)
        .hasMessageContaining(message);
  }
}
