package org.rql4j.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Stage;
import org.rql4j.result.Span;

class SpansTest {
  private static final String QUERY = "; s | where '😀' == a.b[0] and not f(a) | count;";
  private final ParsedQuery parsed = QueryParser.parse(QUERY);

  private String textOf(Object node) {
    Span span = parsed.spanOf(node);
    return QUERY.substring(span.start(), span.end());
  }

  private static Expr argument(Expr operation, int index) {
    return ((Expr.Operation) operation).args().get(index);
  }

  @Test
  void stagesExpressionsAndSegmentsKnowTheirText() {
    var where = (Stage.Where) ((Plan) parsed.plan()).stages().get(0);
    Expr comparison = argument(where.predicate(), 0);
    Expr negation = argument(where.predicate(), 1);
    var path = (Expr.Path) argument(comparison, 1);

    assertThat(
            List.of(
                ((Plan) parsed.plan()).source(),
                where,
                comparison,
                path,
                negation,
                argument(negation, 0)))
        .map(this::textOf)
        .containsExactly(
            "s",
            "where '😀' == a.b[0] and not f(a)",
            "'😀' == a.b[0]",
            "a.b[0]",
            "not f(a)",
            "f(a)");
    assertThat(path.segments()).map(this::textOf).containsExactly("a", "b", "[0]");
  }

  @Test
  void anEqualNodeFromElsewhereHasNoSpan() {
    assertThat(textOf(((Plan) parsed.plan()).stages().get(1))).isEqualTo("count");
    assertThat(parsed.spanOf(new Stage.Count())).isNull();
  }

  @Test
  void errorsCountUtf16Units() {
    assertThat(Refusals.of("'😀' 😀").at()).isEqualTo(new Span(5, 7));
  }
}
