package org.rql4j.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.plan.Operator.ADD;
import static org.rql4j.plan.Operator.AND;
import static org.rql4j.plan.Operator.EQ;
import static org.rql4j.plan.Operator.GT;
import static org.rql4j.plan.Operator.INDEX;
import static org.rql4j.plan.Operator.IS;
import static org.rql4j.plan.Operator.LT;
import static org.rql4j.plan.Operator.NEG;
import static org.rql4j.plan.Operator.NOT;
import static org.rql4j.plan.Operator.SUBTRACT;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.plan.Stage;
import org.rql4j.plan.Operator;

class UnparserTest {
  private static final Expr A = member("a");
  private static final Expr B = member("b");

  @Test
  void addsOnlyTheParenthesesThatPrecedenceNeeds() {
    assertThat(Unparser.of(op(SUBTRACT, op(SUBTRACT, A, B), op(SUBTRACT, A, B))))
        .isEqualTo("a - b - (a - b)");
    assertThat(Unparser.of(op(EQ, op(LT, A, B), op(NOT, A)))).isEqualTo("(a < b) == (not a)");
    assertThat(Unparser.of(op(INDEX, op(NEG, A), op(ADD, A, B)))).isEqualTo("(-a)[a + b]");
    assertThat(Unparser.of(op(AND, new Expr.Call(null, "if", List.of(A, B, A)), B)))
        .isEqualTo("(a ? b : a) and b");
  }

  @Test
  void spellsAwkwardNamesAndStrings() {
    assertThat(Unparser.of(op(ADD, member("In"), member("ship to")))).isEqualTo("`In` + `ship to`");
    assertThat(Unparser.of(op(SUBTRACT, member("unit-price"), member("qty-1"))))
        .isEqualTo("unit-price - `qty-1`");
    assertThat(Unparser.of(op(IS, A, new Expr.Literal("a.B")))).isEqualTo("a is \"a.B\"");
    assertThat(Unparser.quote("\\d \"x\"\n\b")).isEqualTo("\"\\\\d \\\"x\\\"\\n\\u0008\"");
  }

  @Test
  void writesAStatement() {
    var ref = new Expr.Path(null, List.of(new Segment.Index(-1), new Segment.Meta("ref")));
    var minusOne = new Expr.Literal(BigDecimal.valueOf(-1));
    var plan =
        new Plan(
            A,
            List.of(
                new Stage.Where(op(GT, ref, Expr.Call.parameter("hp"))),
                new Stage.Recurse(List.of(A, B), 3L, false),
                new Stage.Sort(List.of(new Stage.SortKey(op(ADD, A, B), true))),
                new Stage.Select(List.of(new Field("a", A), new Field("n", minusOne))),
                new Stage.GroupBy(List.of(new Field("a", A)), true),
                new Stage.Extension("geo.near", List.of(A), List.of(new Field("r", B))),
                new Stage.Invoke(A, "heal", List.of(B))));
    assertThat(Unparser.of(plan))
        .isEqualTo(
            "a | where $[-1].$ref > @hp | recurse a, b max-depth=3 include-self=false"
                + " | sort (a + b) desc | select a, n=(-1) | group-by a=a | geo.near a, r=b"
                + " | call a.heal(b)");
  }

  private static Expr member(String name) {
    return new Expr.Path(null, List.of(new Segment.Member(name)));
  }

  private static Expr op(Operator operator, Expr... args) {
    return new Expr.Operation(operator, List.of(args));
  }
}
