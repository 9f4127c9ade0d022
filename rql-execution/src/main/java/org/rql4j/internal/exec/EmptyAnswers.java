package org.rql4j.internal.exec;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.hint.TextHints;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Spans;
import org.rql4j.internal.text.Unparser;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;

/**
 * Says which text in a {@code where} emptied an answer, as {@code "player"} does for {@code
 * "Player"}. Comparing texts is too hot to watch, so it asks again, and only once an answer is
 * empty.
 */
final class EmptyAnswers {
  private static final int MAX_TESTS = 3;
  private static final int MAX_MILLIS = 250;
  private static final int MAX_VALUES = 2_000;
  private static final Expr ITEM = new Expr.Path(null, List.of());
  private static final Stage ONLY_STRINGS =
      new Stage.Where(new Expr.Operation(Operator.IS, List.of(ITEM, new Expr.Literal("string"))));

  private final Plan plan;
  private final QueryOptions asked;
  private final BiFunction<Plan, QueryOptions, QueryResult> reader;

  EmptyAnswers(Plan plan, QueryOptions asked, BiFunction<Plan, QueryOptions, QueryResult> reader) {
    this.plan = plan;
    this.reader = reader;
    this.asked = asked;
  }

  /** The result, with a warning if it is empty for a reason that nothing else has given. */
  QueryResult explain(QueryResult result, @Nullable Spans spans) {
    boolean slow = result.stats() != null && result.stats().elapsedMs() > MAX_MILLIS;
    if (slow || !result.diagnostics().isEmpty() || !isEmpty(result)) {
      return result;
    }
    int left = MAX_TESTS;
    for (int i = 0; i < plan.stages().size(); i++) {
      if (plan.stages().get(i) instanceof Stage.Where where) {
        for (Expr.Operation test : textTests(where.predicate())) {
          String hint = left-- > 0 ? hintFor(test, plan.stages().subList(0, i)) : null;
          if (hint != null) {
            Diagnostic warning =
                Diagnostic.warning(Code.NO_MATCH, "no item passes `" + Unparser.of(test) + "`")
                    .withHint(hint)
                    .withSpan(spans == null ? null : spans.of(test));
            return new QueryResult(result.payload(), List.of(warning), result.stats());
          }
        }
      }
    }
    return result;
  }

  private static boolean isEmpty(QueryResult result) {
    Payload payload = result.payload();
    if (payload instanceof Payload.Scalar scalar) {
      return scalar.value() == null || Long.valueOf(0).equals(scalar.value());
    } else if (payload instanceof Payload.Receipt receipt && receipt.unchanged() > 0) {
      return false;
    }
    return result.total() == 0 && result.types().isEmpty();
  }

  /** The parts joined by {@code and} that test something against a written text. */
  private static List<Expr.Operation> textTests(Expr predicate) {
    var tests = new ArrayList<Expr.Operation>();
    Expr rest = predicate;
    while (rest instanceof Expr.Operation and && and.operator() == Operator.AND) {
      tests.addAll(0, textTests(and.args().get(1)));
      rest = and.args().get(0);
    }
    if (rest instanceof Expr.Operation test && textOf(test) != null) {
      tests.add(0, test);
    }
    return tests;
  }

  private static @Nullable String textOf(Expr.Operation test) {
    return switch (test.operator()) {
      case EQ, CONTAINS, STARTS_WITH, ENDS_WITH ->
          test.args().get(1) instanceof Expr.Literal literal
                  && literal.value() instanceof String text
              ? text
              : null;
      default -> null;
    };
  }

  private @Nullable String hintFor(Expr.Operation test, List<Stage> before) {
    String text = textOf(test);
    QueryResult passing = read(before, new Stage.Where(test), new Stage.First(1));
    if (text == null || !passing.ok() || passing.total() > 0) {
      return null;
    }
    Expr subject = test.args().get(0);
    List<String> values =
        read(
                before,
                new Stage.Get(subject),
                ONLY_STRINGS,
                new Stage.Distinct(null),
                new Stage.First(MAX_VALUES))
            .items()
            .stream()
            .map(String::valueOf)
            .toList();
    return values.isEmpty()
        ? null
        : TextHints.forUnmatched(Unparser.operand(subject), test.operator(), text, values);
  }

  private QueryResult read(List<Stage> before, Stage... more) {
    var stages = new ArrayList<>(before);
    stages.addAll(List.of(more));
    QueryOptions options =
        asked
            .withMutation(false)
            .withDryRun(false)
            .withBudget(Budget.TIMEOUT_MS, MAX_MILLIS)
            .withBudget(Budget.MAX_ROWS, MAX_VALUES);
    return reader.apply(new Plan(plan.source(), stages), options);
  }
}
