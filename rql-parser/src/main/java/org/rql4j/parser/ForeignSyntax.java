package org.rql4j.parser;

import static java.util.Objects.requireNonNullElse;
import static org.antlr.v4.runtime.Token.EOF;
import static org.rql4j.parser.grammar.RqlParser.CALL_OPEN;
import static org.rql4j.parser.grammar.RqlParser.COLON;
import static org.rql4j.parser.grammar.RqlParser.INDEX_OPEN;
import static org.rql4j.parser.grammar.RqlParser.NAME;
import static org.rql4j.parser.grammar.RqlParser.PAREN_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.PAREN_OPEN;
import static org.rql4j.parser.grammar.RqlParser.STAR;

import org.jspecify.annotations.Nullable;

/** Hints for expressions that are written in SQL, Java or a script language. */
final class ForeignSyntax {
  private static final String NO_LAMBDAS =
      "there are no lambdas; name the item's members directly: where health < 20, or items.any(price > 5)";

  private static final String DURATIONS =
      "a duration is millis(n), seconds(n), minutes(n), hours(n) or days(n): at > now() - minutes(10)";

  private ForeignSyntax() {}

  static @Nullable String hint(Failure failure) {
    String hint = forSymbol(failure.word(-1) + failure.word(0));
    if (hint == null && failure.type(0) != EOF && !TokenTypes.startsOperand(failure.type(0))) {
      hint = forSymbol(failure.word(0) + failure.word(1));
    }
    if (hint == null && failure.type(0) == NAME) {
      hint = forWord(failure);
    }
    return hint == null ? forPrefix(failure) : hint;
  }

  /** The hint for two neighbouring tokens that are one operator elsewhere. */
  private static @Nullable String forSymbol(String symbol) {
    return switch (symbol) {
      case "->", "::" -> NO_LAMBDAS;
      case "=>" -> NO_LAMBDAS + "; 'at least' is >=";
      case "=<" -> "write <=";
      case "<>", "!==" -> "write !=";
      case "===" -> "write ==";
      case "+=", "-=", "*=", "/=", "++" -> "spell the change out: set health = health + 1";
      case "**" -> "write a power as pow(x, 2)";
      case "?." -> "a plain '.' is already safe on null";
      case "??", "?:" -> "give a default with coalesce(x, 0)";
      case "//", "/*" -> "there are no comments";
      case "[*", "[]", ".*" ->
          "a path goes through lists by itself, as in orders.total; to flatten one, use the stage get orders";
      default -> null;
    };
  }

  private static @Nullable String forWord(Failure failure) {
    String word = failure.word(0).replace("_", "").replace("-", "");
    return switch (word) {
      case "like", "ilike" ->
          "use contains, starts-with, ends-with or matches, as in: "
              + requireNonNullElse(SqlHabits.like(failure), "starts-with \"a\"");
      case "between" ->
          "write both comparisons: "
              + requireNonNullElse(SqlHabits.between(failure), "x >= 1 and x <= 5");
      case "instanceof" ->
          "test a type with 'is': $ is "
              + (failure.type(1) == NAME ? failure.excerpt(1, 1) : "Enemy");
      case "starts", "startswith" -> "write starts-with";
      case "ends", "endswith" -> "write ends-with";
      case "includes", "has", "contain" -> "write contains";
      case "match", "regexp", "rlike" -> "write matches";
      case "eq", "equals", "ne", "neq", "lt", "le", "lte", "gt", "ge", "gte" ->
          "compare with ==, !=, <, <=, > or >=";
      case "ago" -> "subtract a duration from now(): at > now() - minutes(10)";
      case "minute", "minutes", "hour", "hours", "day", "days", "second", "seconds" -> DURATIONS;
      case "mod" -> "write %";
      case "when", "then", "if", "else" -> "write a conditional as condition ? a : b";
      default -> null;
    };
  }

  /** Hints for slips that lie just before the failure. */
  private static @Nullable String forPrefix(Failure failure) {
    if (failure.word(-1).equals("interval")) {
      return DURATIONS;
    }
    if (failure.word(0).equals("as") && failure.word(failure.bracketOffset() - 1).equals("cast")) {
      return "convert with number(x), text(x) or time(x)";
    }
    if (failure.word(0).equals("from")
        && failure.word(failure.bracketOffset() - 1).equals("extract")) {
      return "a time has the members year, month, day, hour, minute and dayOfWeek: placed.year";
    }
    if (failure.word(-1).equals("new") && failure.type(0) == NAME) {
      return "drop 'new'; build a value from its members: {x: 1, y: 2}";
    }
    if (failure.type(0) == STAR
        && failure.type(-1) == CALL_OPEN
        && failure.word(-2).equals("count")) {
      return "count is a stage: objects | count, or per group: objects | group-by kind";
    }
    boolean cast =
        failure.type(-3) == PAREN_OPEN
            && failure.type(-2) == NAME
            && failure.type(-1) == PAREN_CLOSE;
    if (cast && TokenTypes.startsOperand(failure.type(0))) {
      return "there are no casts; read the member directly, and test a type with $ is Enemy";
    }
    if (failure.type(0) == COLON && failure.bracketType() == INDEX_OPEN) {
      return "there are no slices; use the stages skip and first, or substring(text, 0, 3)";
    }
    return null;
  }
}
