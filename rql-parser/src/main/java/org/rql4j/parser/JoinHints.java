package org.rql4j.parser;

import static org.rql4j.parser.grammar.RqlParser.EOF;
import static org.rql4j.parser.grammar.RqlParser.JOIN;
import static org.rql4j.parser.grammar.RqlParser.NAME;
import static org.rql4j.parser.grammar.RqlParser.ON;

import java.util.LinkedHashSet;
import org.jspecify.annotations.Nullable;

/** Hints for joins and subqueries that are written as in SQL. */
final class JoinHints {
  static final String FORM =
      "write | join customer = customers on customer.id == customerId, and add left at its end to keep the items without a match";

  private JoinHints() {}

  static @Nullable String hint(Failure failure) {
    if (failure.stage() == JOIN && !failure.inBrackets() && failure.findInStage(ON) == 0) {
      return forJoin(failure);
    }
    return failure.inBrackets() && failure.word(failure.bracketOffset() + 1).equals("select")
        ? forSubquery(failure)
        : null;
  }

  /**
   * The form, with the writer's own names for {@code join customers c} and {@code customers as c}.
   */
  private static String forJoin(Failure failure) {
    int source = failure.stageOffset() + 1;
    int alias = source + (failure.word(source + 1).equals("as") ? 2 : 1);
    if (failure.type(source) != NAME
        || failure.type(alias) != NAME
        || failure.type(alias + 1) != ON) {
      return FORM;
    }
    return "the name comes first: join "
        + failure.excerpt(alias, alias)
        + " = "
        + failure.excerpt(source, source)
        + " on …; the item's own members take no prefix";
  }

  private static String forSubquery(Failure failure) {
    int open = failure.bracketOffset();
    if (failure.word(open - 1).equals("exists")) {
      return "count the matches, with $outer for the item around them: (orders | where customerId == $outer.id | count) > 0";
    }
    String translation = SqlHabits.subquery(failure, open);
    return "a subquery is a pipeline in parentheses: ("
        + (translation != null ? translation : "orders | where total > 10 | get customerId")
        + ")";
  }

  /** What to add to the advice on a whole SQL statement that has a join, a group or a subquery. */
  static String forStatement(Failure failure) {
    var advice = new LinkedHashSet<String>();
    for (int i = failure.queryOffset() + 1; failure.type(i) != EOF; i++) {
      switch (failure.word(i)) {
        case "join" -> advice.add("; a join is | join c = customers on c.id == customerId");
        case "left" -> advice.add("; left goes at the end of a join");
        case "group" -> advice.add("; a group is | group-by x | select key total=items.sum(y)");
        case "select" ->
            advice.add(
                "; a subquery is a pipeline in parentheses, in which $outer is the item around it: id in (orders | get customerId)");
        default -> {}
      }
    }
    return String.join("", advice);
  }
}
