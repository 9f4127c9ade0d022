package org.rql4j.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.plan.Stage;
import org.rql4j.plan.Operator;

class CanonicalFormTest {
  private static Plan plan(String query) {
    return (Plan) QueryParser.parse(query).plan();
  }

  private static Expr expr(String expression) {
    return plan("(" + expression + ")").source();
  }

  private static Stage stage(String stage) {
    return plan("s | " + stage).stages().get(0);
  }

  private static Expr.Path member(String name) {
    return new Expr.Path(null, List.of(new Segment.Member(name)));
  }

  private static Expr.Literal number(String digits) {
    return new Expr.Literal(new BigDecimal(digits));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '≡',
      quoteCharacter = '~',
      textBlock =
          """
      a = 1 && !b || c        ≡ ((a == 1) and (not b)) or c
      a OR b AND NOT c        ≡ a or (b and (not c))
      not a == b              ≡ not (a == b)
      a - b - c               ≡ (a - b) - c
      a + b * c % d           ≡ a + ((b * c) % d)
      -a.b * c                ≡ (-(a.b)) * c
      qty-1                   ≡ qty - 1
      unit-price              ≡ `unit-price`
      a ? b : c ? d : e       ≡ if(a, b, if(c, d, e))
      a is NULL               ≡ a == null
      a is not null           ≡ a != null
      a is not T              ≡ not (a is "T")
      a not in [1]            ≡ not (a in [1])
      a CONTAINS (b)          ≡ a contains b
      contains contains matches ≡ `contains` contains `matches`
      a in [1][0]             ≡ a in ([1][0])
      $.a                     ≡ a
      (a.b).c                 ≡ a.b.c
      (f().a).b               ≡ f().a.b
      len (a [0])             ≡ len(a[0])
      a.in.NOT.null           ≡ a.`in`.`NOT`.`null`
      count + first.desc      ≡ `count` + `first`.`desc`
      {$a: 1, `b c`: 2}       ≡ {"$a": 1, 'b c': 2}
      a[2.0]                  ≡ a[2]
      """)
  void spellingsOfAnExpressionGiveOnePlan(String written, String plain) {
    assertThat(expr(written)).isEqualTo(expr(plain));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '≡',
      quoteCharacter = '~',
      textBlock =
          """
      LIMIT 1                      ≡ first
      select a (b) [c] d(e) f[0]   ≡ select a, (b), [c], d(e), f[0]
      select a as b as             ≡ select b = a, `as` as as
      select a contains(b, c)      ≡ select a, contains(b, c)
      select as as as              ≡ select as = `as`
      sort a ASC b DESC            ≡ sort a, b desc
      sort desc desc desc          ≡ sort `desc` desc, `desc`
      sort(a) desc (b)             ≡ sort a desc, b
      get a [0]                    ≡ get a[0]
      recurse max-depth=2 a, b include-self=true ≡ recurse a b max-depth=2
      set a = b = c, d = f(1, e = 2) ≡ set a = (b == c), d = f(1, e == 2)
      call m                       ≡ call m ()
      Select.All(a) [b] k = 1      ≡ select.all a, [b], k=1
      """)
  void spellingsOfAStageGiveOnePlan(String written, String plain) {
    assertThat(stage(written)).isEqualTo(stage(plain));
  }

  @Test
  void literalIndexesAreSegmentsAndOthersAreOperations() {
    assertThat(((Expr.Path) expr("$[-1]['k'][0.5][1e30].$ref")).segments())
        .containsExactly(
            new Segment.Index(-1),
            new Segment.Key(new Expr.Literal("k")),
            new Segment.Key(number("0.5")),
            new Segment.Key(number("1e30")),
            new Segment.Meta("ref"));
    var lookup = new Expr.Operation(Operator.INDEX, List.of(member("a"), new Expr.Literal(true)));
    assertThat(expr("a[true].b")).isEqualTo(new Expr.Path(lookup, member("b").segments()));
  }

  @Test
  void minusJoinsANumberOnly() {
    assertThat(expr("-5")).isEqualTo(number("-5"));
    assertThat(expr("-a")).isEqualTo(new Expr.Operation(Operator.NEG, List.of(member("a"))));
  }

  @Test
  void numbersKeepEveryDigit() {
    assertThat(expr("9007199254740993")).isEqualTo(number("9007199254740993"));
    assertThat(expr("12345678901234567890.10")).isEqualTo(number("12345678901234567890.1"));
  }

  @Test
  void onlyKnownEscapesAreReplaced() {
    assertThat(expr("'\\'\\\"\\\\\\n\\t\\r\\u00E9 \\d\\u12 😀\\u'"))
        .isEqualTo(new Expr.Literal("'\"\\\n\t\ré \\d\\u12 😀\\u"));
  }

  @Test
  void fieldsWithoutAliasAreNamedByTheirText() {
    assertThat(((Stage.Select) stage("select ( qty * 2 ) attrs['é😀'] `in` $ref")).fields())
        .extracting(Field::name)
        .containsExactly("( qty * 2 )", "attrs['é😀']", "`in`", "$ref");
  }

  @Test
  void oneGroupKeyWithoutAliasIsUnnamed() {
    assertThat(stage("group-by count")).isEqualTo(new Stage.GroupBy(member("count")));
    assertThat(stage("group-by a as k"))
        .isEqualTo(new Stage.GroupBy(List.of(new Field("k", member("a"))), true));
  }

  @Test
  void recurseKeepsItsWrittenOptions() {
    assertThat(stage("recurse include-self=FALSE a max-depth=8"))
        .isEqualTo(new Stage.Recurse(List.of(member("a")), 8L, false));
  }

  @Test
  void aQualifiedCallHasAReceiver() {
    assertThat(stage("call a.m(1)"))
        .isEqualTo(new Stage.Invoke(member("a"), "m", List.of(number("1"))));
  }

  @Test
  void preparedQueriesTakeParametersAsValuesOnly() {
    assertThat(((Plan) QueryParser.parsePrepared("s | where @hp").plan()).stages())
        .containsExactly(new Stage.Where(Expr.Call.parameter("hp")));
    assertThatThrownBy(() -> QueryParser.parsePrepared("s | call @m"))
        .hasMessageContaining("needs a method");
    assertThatThrownBy(() -> QueryParser.parsePrepared("s | first @n"))
        .hasMessageContaining("whole number");
  }
}
