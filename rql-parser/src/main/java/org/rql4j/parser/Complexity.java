package org.rql4j.parser;

import static org.rql4j.parser.grammar.RqlParser.AND;
import static org.rql4j.parser.grammar.RqlParser.COLON;
import static org.rql4j.parser.grammar.RqlParser.COMMA;
import static org.rql4j.parser.grammar.RqlParser.IS;
import static org.rql4j.parser.grammar.RqlParser.MINUS;
import static org.rql4j.parser.grammar.RqlParser.NOT;
import static org.rql4j.parser.grammar.RqlParser.OR;
import static org.rql4j.parser.grammar.RqlParser.PIPE;
import static org.rql4j.parser.grammar.RqlParser.QUESTION;

import org.antlr.v4.runtime.Token;
import org.rql4j.internal.plan.PlanLimits;

/** Refuses a statement that is too deep or too big, token by token, before anything recurses. */
final class Complexity {
  private static final int MAX_NESTING = 100;
  private static final int MAX_OPERATORS = 1_000;

  /** The types of the brackets and prefix operators around the current token, outermost first. */
  private final byte[] open = new byte[MAX_NESTING];

  private int depth;
  private int deepest;
  private int brackets;
  private int operators;
  private int stages;

  /** The most levels that were open at once. */
  int deepest() {
    return deepest;
  }

  /** How many brackets are open. */
  int brackets() {
    return brackets;
  }

  private boolean inBrackets() {
    return brackets > 0;
  }

  void add(Token token, int previous, boolean afterOperand) {
    int type = token.getType();
    if (TokenTypes.opens(type)) {
      enter(token);
      brackets++;
    } else if (TokenTypes.closes(type) && inBrackets()) {
      leavePrefixes(true);
      depth--;
      brackets--;
    } else if (type == COMMA) {
      leavePrefixes(true);
    } else if (type == COLON) {
      leavePrefixes(true);
      if (depth > 0 && open[depth - 1] == QUESTION) {
        depth--;
      }
    } else if (type == PIPE) {
      leavePrefixes(true);
      countStage(token);
    } else if (TokenTypes.isOperator(type)) {
      addOperator(token, previous, afterOperand);
    }
  }

  private void addOperator(Token token, int previous, boolean afterOperand) {
    int type = token.getType();
    if (type == NOT && (afterOperand || previous == IS)) {
      return; // Half of `not in` or `is not`.
    }
    if (type == NOT || (type == MINUS && !afterOperand)) {
      enter(token);
    } else {
      leavePrefixes(type == AND || type == OR || type == QUESTION);
    }
    if (type == QUESTION) {
      enter(token); // A '?' and its ':' enclose a branch as brackets do.
    }
    if (++operators > MAX_OPERATORS) {
      throw SyntaxErrors.at(
          token,
          "the query has more than " + MAX_OPERATORS + " operators",
          "test many values with one list: id in [1, 2, 3]");
    }
  }

  private void enter(Token token) {
    if (depth == MAX_NESTING) {
      throw SyntaxErrors.at(
          token,
          "the query is nested more than " + MAX_NESTING + " levels deep",
          "use fewer brackets and prefix operators inside one another");
    }
    open[depth++] = (byte) token.getType();
    deepest = Math.max(deepest, depth);
  }

  /** A minus reaches to the next operator; {@code not} reaches over comparisons and arithmetic. */
  private void leavePrefixes(boolean alsoNot) {
    while (depth > 0 && (open[depth - 1] == MINUS || (alsoNot && open[depth - 1] == NOT))) {
      depth--;
    }
  }

  private void countStage(Token pipe) {
    if (++stages > PlanLimits.MAX_STAGES) {
      throw SyntaxErrors.at(
          pipe,
          "the query has more than " + PlanLimits.MAX_STAGES + " stages",
          "join conditions with 'and' in one where");
    }
  }
}
