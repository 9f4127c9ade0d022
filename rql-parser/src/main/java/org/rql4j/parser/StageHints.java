package org.rql4j.parser;

import static org.antlr.v4.runtime.Token.EOF;
import static org.rql4j.parser.grammar.RqlParser.AGGREGATE;
import static org.rql4j.parser.grammar.RqlParser.AS;
import static org.rql4j.parser.grammar.RqlParser.ASC;
import static org.rql4j.parser.grammar.RqlParser.ASSIGN;
import static org.rql4j.parser.grammar.RqlParser.CALL;
import static org.rql4j.parser.grammar.RqlParser.COUNT;
import static org.rql4j.parser.grammar.RqlParser.DESC;
import static org.rql4j.parser.grammar.RqlParser.DESCRIBE;
import static org.rql4j.parser.grammar.RqlParser.DISTINCT;
import static org.rql4j.parser.grammar.RqlParser.DOT;
import static org.rql4j.parser.grammar.RqlParser.FIRST;
import static org.rql4j.parser.grammar.RqlParser.GET;
import static org.rql4j.parser.grammar.RqlParser.GROUP_BY;
import static org.rql4j.parser.grammar.RqlParser.JOIN;
import static org.rql4j.parser.grammar.RqlParser.MINUS;
import static org.rql4j.parser.grammar.RqlParser.NAME;
import static org.rql4j.parser.grammar.RqlParser.PAREN_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.PIPE;
import static org.rql4j.parser.grammar.RqlParser.RECURSE;
import static org.rql4j.parser.grammar.RqlParser.SELECT;
import static org.rql4j.parser.grammar.RqlParser.SEMICOLON;
import static org.rql4j.parser.grammar.RqlParser.SET;
import static org.rql4j.parser.grammar.RqlParser.SKIP_;
import static org.rql4j.parser.grammar.RqlParser.SORT;
import static org.rql4j.parser.grammar.RqlParser.STAR;

import java.util.ArrayList;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Stage;
import org.rql4j.text.Suggestions;

/** Hints on the shape of a pipeline and on the form of each stage. */
final class StageHints {
  static final String START_WITH_SOURCE =
      "start with a source, then add stages: objects | where health < 20 | select name";

  private StageHints() {}

  /** The hint for an unknown stage name, which is the token before the failure. */
  static String forUnknownStage(Failure failure) {
    String name = failure.word(-1);
    String translation = translate(failure, -1);
    if (translation != null) {
      return translation;
    }
    boolean alone =
        failure.inSubquery()
            && failure.type(0) == PAREN_CLOSE
            && Suggestions.didYouMean(name, Stage.CORE_OPS) == null;
    if (alone) {
      return "a stage follows '|'; 'or' joins two conditions";
    }
    if (TokenTypes.compares(failure.type(0)) || failure.type(0) == ASSIGN) {
      return "a condition needs 'where' before it; 'or' joins two conditions";
    }
    var names = new ArrayList<>(Stage.CORE_OPS);
    names.add(names.indexOf("first") + 1, "limit"); // Only query text has this second name.
    String suggestion = Suggestions.didYouMean(name, names);
    return suggestion != null ? suggestion : "the stages are " + String.join(", ", names);
  }

  /** How RQL writes a stage whose name, at this offset, is from another language. */
  private static @Nullable String translate(Failure failure, int name) {
    return switch (failure.word(name).replace("-", "").replace("_", "")) {
      case "filter", "having", "find", "search" ->
          "filter with where: | where " + own(failure, name, "health < 20");
      case "map", "project", "pluck", "fields" ->
          "use select for columns or get for one value: | select "
              + own(failure, name, "name health");
      case "order", "orderby", "sortby", "sorted" ->
          "order with sort: | sort " + own(failure, name, "health desc");
      case "top", "take", "head", "findfirst" ->
          "take items with first: | first " + own(failure, name, "5");
      case "last", "tail", "reverse" -> "sort the other way round: | sort $index desc | first 5";
      case "offset", "drop" -> "leave items out with skip: | skip " + own(failure, name, "5");
      case "group", "groupby", "groupingby", "countby" ->
          "group with group-by: | group-by " + own(failure, name, "kind");
      case "unique", "uniq", "dedup" ->
          "drop repeats with distinct: | distinct " + own(failure, name, "name");
      case "flatmap", "flatten", "unnest", "unwind" ->
          "flatten with get: | get " + own(failure, name, "children");
      case "average", "mean" -> "average with avg: | avg " + own(failure, name, "health");
      case "size", "length", "len" -> "count items with count: | count";
      case "update" -> "change members with set: | set " + own(failure, name, "health = 100");
      case "tolist", "collect" -> "drop it; a query returns its items as it is";
      case "left", "inner", "leftjoin", "innerjoin", "lookup" -> JoinHints.FORM;
      case "p50", "p75", "p90", "p95", "p99" ->
          "write | percentile "
              + own(failure, name, "latency")
              + " "
              + failure.word(name).substring(1);
      case "quantile" -> "write | percentile latency 95";
      default -> null;
    };
  }

  /** The hint for a query that is no pipeline, or that lacks a pipe. */
  static @Nullable String forQueryShape(Failure failure) {
    int first = failure.queryOffset();
    if (failure.stage() == Failure.SOURCE) {
      String opening = failure.word(first);
      if (opening.equals("select") || opening.equals("from") || opening.equals("update")) {
        return forSql(failure);
      }
      if (failure.type(first) == PIPE || (first == -1 && isStageName(opening))) {
        return START_WITH_SOURCE;
      }
    }
    return failure.inBrackets() || failure.type(-1) == SEMICOLON ? null : forMissingPipe(failure);
  }

  /** What follows the unknown stage's name, or else the example. */
  private static String own(Failure failure, int name, String example) {
    int start = name + (failure.word(name + 1).equals("by") ? 2 : 1);
    int end = start;
    int open = 0;
    while (failure.type(end) != EOF
        && failure.type(end) != PIPE
        && failure.type(end) != SEMICOLON
        && (open > 0 || !TokenTypes.closes(failure.type(end)))) {
      open +=
          TokenTypes.opens(failure.type(end)) ? 1 : TokenTypes.closes(failure.type(end)) ? -1 : 0;
      end++;
    }
    // Brackets straight after the name are a stream's, and hold a lambda or nothing.
    return end == start || failure.word(start).equals("(")
        ? example
        : failure.excerpt(start, end - 1);
  }

  private static String forSql(Failure failure) {
    String intro = "the source comes first and each stage follows a '|': ";
    String translation = SqlHabits.statement(failure);
    if (translation != null) {
      return intro + translation;
    }
    String source = "objects";
    for (int i = failure.queryOffset(); failure.type(i) != EOF; i++) {
      if ((failure.word(i).equals("from") || failure.word(i).equals("update"))
          && failure.type(i + 1) == NAME) {
        int end = i + 1;
        while (failure.type(end + 1) == DOT && failure.type(end + 2) == NAME) {
          end += 2;
        }
        source = failure.excerpt(i + 1, end);
        break;
      }
    }
    boolean update = failure.word(failure.queryOffset()).equals("update");
    return intro
        + source
        + " | where x > 1 | "
        + (update ? "set y = 2" : "sort x desc | first 5 | select x y")
        + JoinHints.forStatement(failure);
  }

  private static @Nullable String forMissingPipe(Failure failure) {
    if (failure.word(0).equals("||") && isStageName(failure.word(1))) {
      return "one '|' separates stages; '||' means 'or'";
    }
    // A list takes `where` for one more member, so there the failure comes later, at an operator.
    if (TokenTypes.takesList(failure.stage())) {
      for (int i = failure.stageOffset() + 2; i < 0; i++) {
        boolean takesOperators = failure.word(i).equals("where") || failure.word(i).equals("set");
        if (takesOperators && mayStartStage(failure, i)) {
          return pipeBefore(failure.token(i));
        }
      }
    }
    if (!mayStartStage(failure, 0)) {
      return null;
    }
    return isStageName(failure.word(0)) ? pipeBefore(failure.token(0)) : translate(failure, 0);
  }

  private static boolean mayStartStage(Failure failure, int offset) {
    int before = failure.type(offset - 1);
    boolean afterStage =
        switch (before) {
          case ASC, DESC, FIRST, COUNT, DESCRIBE -> true;
          default -> TokenTypes.endsOperand(before);
        };
    return afterStage && failure.type(offset) == NAME;
  }

  private static String pipeBefore(Token stageName) {
    return "put '|' before " + SyntaxErrors.quote(stageName);
  }

  private static boolean isStageName(String word) {
    return TokenTypes.ofStageName(word) != NAME;
  }

  /** The hint for a failure in a stage's own form, outside any expression. */
  static @Nullable String forStage(Failure failure) {
    int stage = failure.stage();
    int found = failure.type(0);
    if (failure.type(-1) == PIPE) {
      return found == EOF || found == PIPE
          ? "remove the extra '|'"
          : "name a stage: | where health < 20, or | select name";
    }
    if (found == STAR && stage == SELECT && !TokenTypes.startsOperand(failure.type(1))) {
      return "'*' comes first and only once: select * double=(health * 2)";
    }
    if (failure.type(-1) == AS
        || (found == ASSIGN
            && failure.type(-1) != NAME
            && (stage == SELECT || stage == GROUP_BY))) {
      return "an alias is a name, in backticks if need be: total as `grand total`";
    }
    if (found == MINUS
        && stage == SORT
        && !TokenTypes.endsOperand(failure.type(-1))
        && failure.type(1) == NAME) {
      return "for descending order write: sort "
          + failure.excerpt(1, failure.expressionEnd())
          + " desc";
    }
    boolean takesOperands =
        TokenTypes.takesList(stage) || stage == GET || stage == AGGREGATE || stage == DISTINCT;
    if (TokenTypes.isOperator(found) && (takesOperands || stage == Failure.SOURCE)) {
      String expression = failure.excerpt(failure.expressionStart(), failure.expressionEnd());
      return !takesOperands && TokenTypes.compares(found)
          ? "a condition needs a source and where: objects | where " + expression
          : "an expression with an operator needs parentheses here: (" + expression + ")";
    }
    return usage(failure);
  }

  private static @Nullable String usage(Failure failure) {
    String name = failure.word(failure.stageOffset());
    return switch (failure.stage()) {
      case Failure.SOURCE -> START_WITH_SOURCE;
      case SELECT -> "write select name, double = (health * 2), position.x as x";
      case SORT -> "write sort health desc, name";
      case FIRST, SKIP_ -> "write the number in digits, with no sign or brackets: " + name + " 5";
      case COUNT -> "count stands alone: | count, or after a filter: | where health < 20 | count";
      case DESCRIBE ->
          "describe takes no arguments; go to the member first: | get weapon | describe";
      case GET, AGGREGATE -> name + " takes one member or value: " + name + " health";
      case DISTINCT -> "distinct takes at most one key; for several write distinct [a, b]";
      case RECURSE -> "write recurse children max-depth=3 include-self=false";
      case GROUP_BY -> "write group-by kind, or group-by kind, weak = (health < 20)";
      case JOIN -> JoinHints.FORM;
      case SET -> "write set health = 100, name = \"a\"";
      case CALL -> "call takes one method, with its arguments in parentheses: call heal(10)";
      default -> null;
    };
  }
}
