package org.rql4j.parser;

import static org.rql4j.parser.grammar.RqlParser.AGGREGATE;
import static org.rql4j.parser.grammar.RqlParser.AND;
import static org.rql4j.parser.grammar.RqlParser.CALL;
import static org.rql4j.parser.grammar.RqlParser.CALL_OPEN;
import static org.rql4j.parser.grammar.RqlParser.CONTAINS;
import static org.rql4j.parser.grammar.RqlParser.COUNT;
import static org.rql4j.parser.grammar.RqlParser.DESCRIBE;
import static org.rql4j.parser.grammar.RqlParser.DISTINCT;
import static org.rql4j.parser.grammar.RqlParser.ENDS_WITH;
import static org.rql4j.parser.grammar.RqlParser.EQ;
import static org.rql4j.parser.grammar.RqlParser.FALSE;
import static org.rql4j.parser.grammar.RqlParser.FIRST;
import static org.rql4j.parser.grammar.RqlParser.GE;
import static org.rql4j.parser.grammar.RqlParser.GET;
import static org.rql4j.parser.grammar.RqlParser.GROUP_BY;
import static org.rql4j.parser.grammar.RqlParser.GT;
import static org.rql4j.parser.grammar.RqlParser.IN;
import static org.rql4j.parser.grammar.RqlParser.INDEX_OPEN;
import static org.rql4j.parser.grammar.RqlParser.IS;
import static org.rql4j.parser.grammar.RqlParser.ITEM;
import static org.rql4j.parser.grammar.RqlParser.JOIN;
import static org.rql4j.parser.grammar.RqlParser.LE;
import static org.rql4j.parser.grammar.RqlParser.LIST_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.LIST_OPEN;
import static org.rql4j.parser.grammar.RqlParser.LT;
import static org.rql4j.parser.grammar.RqlParser.MATCHES;
import static org.rql4j.parser.grammar.RqlParser.META;
import static org.rql4j.parser.grammar.RqlParser.MINUS;
import static org.rql4j.parser.grammar.RqlParser.NAME;
import static org.rql4j.parser.grammar.RqlParser.NE;
import static org.rql4j.parser.grammar.RqlParser.NOT;
import static org.rql4j.parser.grammar.RqlParser.NULL;
import static org.rql4j.parser.grammar.RqlParser.NUMBER;
import static org.rql4j.parser.grammar.RqlParser.OBJECT_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.OBJECT_OPEN;
import static org.rql4j.parser.grammar.RqlParser.OR;
import static org.rql4j.parser.grammar.RqlParser.PARAMETER;
import static org.rql4j.parser.grammar.RqlParser.PAREN_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.PAREN_OPEN;
import static org.rql4j.parser.grammar.RqlParser.PERCENT;
import static org.rql4j.parser.grammar.RqlParser.PLAIN_STAGE;
import static org.rql4j.parser.grammar.RqlParser.PLUS;
import static org.rql4j.parser.grammar.RqlParser.QUESTION;
import static org.rql4j.parser.grammar.RqlParser.RECURSE;
import static org.rql4j.parser.grammar.RqlParser.SELECT;
import static org.rql4j.parser.grammar.RqlParser.SET;
import static org.rql4j.parser.grammar.RqlParser.SINGLE_EQ;
import static org.rql4j.parser.grammar.RqlParser.SKIP_;
import static org.rql4j.parser.grammar.RqlParser.SLASH;
import static org.rql4j.parser.grammar.RqlParser.SORT;
import static org.rql4j.parser.grammar.RqlParser.STAR;
import static org.rql4j.parser.grammar.RqlParser.STARTS_WITH;
import static org.rql4j.parser.grammar.RqlParser.STRING;
import static org.rql4j.parser.grammar.RqlParser.TRUE;
import static org.rql4j.parser.grammar.RqlParser.WHERE;

import java.util.Locale;
import org.antlr.v4.runtime.Token;
import org.rql4j.internal.plan.Stage;

/** The words that are special in their place, and the families of tokens. */
final class TokenTypes {
  private TokenTypes() {}

  static String lowerCase(Token token) {
    return token.getText().toLowerCase(Locale.ROOT);
  }

  /** The type of a lower-case word that follows a pipe. */
  static int ofStageName(String word) {
    return switch (word) {
      case "where" -> WHERE;
      case "select" -> SELECT;
      case "sort" -> SORT;
      case "first", "limit" -> FIRST;
      case "skip" -> SKIP_;
      case "count" -> COUNT;
      case "describe" -> DESCRIBE;
      case "get" -> GET;
      case "sum", "min", "max", "avg", "median" -> AGGREGATE;
      case "distinct" -> DISTINCT;
      case "recurse" -> RECURSE;
      case "group-by" -> GROUP_BY;
      case "set" -> SET;
      case "call" -> CALL;
      case "join" -> JOIN;
      default -> Stage.CORE_OPS.contains(word) ? PLAIN_STAGE : NAME;
    };
  }

  /** The type of a lower-case word that follows an operand in an expression. */
  static int ofWordOperator(String word) {
    return switch (word) {
      case "contains" -> CONTAINS;
      case "starts-with" -> STARTS_WITH;
      case "ends-with" -> ENDS_WITH;
      case "matches" -> MATCHES;
      default -> NAME;
    };
  }

  /** Whether a stage takes a list with optional commas. An extension stage has the type NAME. */
  static boolean takesList(int stage) {
    return stage == SELECT
        || stage == SORT
        || stage == GROUP_BY
        || stage == RECURSE
        || stage == PLAIN_STAGE
        || stage == NAME;
  }

  static boolean isReservedWord(Token token) {
    return switch (token.getType()) {
      case AND, OR, NOT -> Character.isLetter(token.getText().charAt(0));
      case IN, IS, NULL, TRUE, FALSE -> true;
      default -> false;
    };
  }

  static boolean opens(int type) {
    return type == PAREN_OPEN
        || type == CALL_OPEN
        || type == LIST_OPEN
        || type == INDEX_OPEN
        || type == OBJECT_OPEN;
  }

  static boolean closes(int type) {
    return type == PAREN_CLOSE || type == LIST_CLOSE || type == OBJECT_CLOSE;
  }

  static boolean isWordOrLiteral(int type) {
    return switch (type) {
      case NAME, NUMBER, STRING, TRUE, FALSE, NULL, ITEM, META, PARAMETER -> true;
      default -> false;
    };
  }

  static boolean startsOperand(int type) {
    return isWordOrLiteral(type) || type == PAREN_OPEN || type == LIST_OPEN || type == OBJECT_OPEN;
  }

  static boolean endsOperand(int type) {
    return isWordOrLiteral(type) || closes(type);
  }

  static boolean compares(int type) {
    return switch (type) {
      case EQ, SINGLE_EQ, NE, LT, LE, GT, GE, CONTAINS, STARTS_WITH, ENDS_WITH, MATCHES, IN, IS ->
          true;
      default -> false;
    };
  }

  static boolean isOperator(int type) {
    return switch (type) {
      case PLUS, MINUS, STAR, SLASH, PERCENT, AND, OR, NOT, QUESTION -> true;
      default -> compares(type);
    };
  }
}
