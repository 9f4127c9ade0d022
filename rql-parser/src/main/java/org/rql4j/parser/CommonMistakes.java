package org.rql4j.parser;

import static java.util.Objects.requireNonNullElse;
import static org.antlr.v4.runtime.Token.EOF;
import static org.rql4j.parser.grammar.RqlParser.COLON;
import static org.rql4j.parser.grammar.RqlParser.COMMA;
import static org.rql4j.parser.grammar.RqlParser.DOT;
import static org.rql4j.parser.grammar.RqlParser.GT;
import static org.rql4j.parser.grammar.RqlParser.IN;
import static org.rql4j.parser.grammar.RqlParser.IS;
import static org.rql4j.parser.grammar.RqlParser.LT;
import static org.rql4j.parser.grammar.RqlParser.NAME;
import static org.rql4j.parser.grammar.RqlParser.NOT;
import static org.rql4j.parser.grammar.RqlParser.NUMBER;
import static org.rql4j.parser.grammar.RqlParser.OBJECT_OPEN;
import static org.rql4j.parser.grammar.RqlParser.PAREN_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.PAREN_OPEN;
import static org.rql4j.parser.grammar.RqlParser.PIPE;
import static org.rql4j.parser.grammar.RqlParser.SEMICOLON;
import static org.rql4j.parser.grammar.RqlParser.SET;
import static org.rql4j.parser.grammar.RqlParser.WHERE;

import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Recognises the usual slips around a failure and says how to mend them. */
final class CommonMistakes {
  private static final String IN_TAKES_LIST = "'in' takes a list in square brackets: x in ";

  private CommonMistakes() {}

  static @Nullable String hint(Failure failure, IntervalSet expected) {
    String hint = JoinHints.hint(failure);
    if (hint == null) {
      hint = StageHints.forQueryShape(failure);
    }
    if (hint == null) {
      hint = ForeignSyntax.hint(failure);
    }
    if (hint == null) {
      hint = misplacedWord(failure, expected);
    }
    if (hint == null) {
      hint = punctuation(failure, expected);
    }
    if (hint == null) {
      hint = failure.inExpression() ? inExpression(failure) : StageHints.forStage(failure);
    }
    return hint;
  }

  private static @Nullable String misplacedWord(Failure failure, IntervalSet expected) {
    boolean afterIs = failure.type(-1) == IS || (failure.type(-1) == NOT && failure.type(-2) == IS);
    if (afterIs) {
      return "'is' takes null or a type, as in $ is Enemy; compare values with == or !=";
    }
    if (failure.type(0) == DOT && failure.type(-1) == NAME && failure.inExpression()) {
      return "put a qualified type name in quotes: $ is \"com.game.Enemy\"";
    }
    if (failure.type(-1) == NOT && !expected.contains(NUMBER)) {
      return "put 'not' before the whole test: not (name contains \"a\")";
    }
    boolean nameFits =
        expected.contains(NAME) || failure.type(-1) == OBJECT_OPEN || !failure.inExpression();
    boolean usedAsName = !TokenTypes.startsOperand(failure.type(1));
    if (nameFits
        && usedAsName
        && TokenTypes.isReservedWord(failure.token(0))
        && !expected.contains(WHERE)) {
      return "a reserved word needs backticks to be a name: `" + failure.excerpt(0, 0) + "`";
    }
    return null;
  }

  private static @Nullable String punctuation(Failure failure, IntervalSet expected) {
    int found = failure.type(0);
    int previous = failure.type(-1);
    boolean ends = found == EOF || found == PIPE || found == SEMICOLON;
    if (previous == SEMICOLON && !ends) {
      return "only one statement fits here";
    }
    if (previous == COMMA && (ends || TokenTypes.closes(found))) {
      return "remove the trailing comma";
    }
    if (failure.bracketType() == OBJECT_OPEN && isAtKey(failure)) {
      return "write an object as {name: \"a\", size: 2}";
    }
    if (expected.contains(COLON)) {
      return "a conditional needs both branches: condition ? a : b";
    }
    if (found == COMMA && failure.bracketType() == PAREN_OPEN && !expected.contains(NUMBER)) {
      return failure.type(failure.bracketOffset() - 1) == IN
          ? IN_TAKES_LIST + requireNonNullElse(SqlHabits.list(failure), "[1, 2]")
          : tuple(failure);
    }
    boolean open = failure.inBrackets() || (failure.inSubquery() && expected.contains(PAREN_CLOSE));
    if (open && (ends || TokenTypes.closes(found)) && !expected.contains(NUMBER)) {
      Token bracket = failure.token(failure.bracketOffset());
      String advice =
          "close the " + SyntaxErrors.quote(bracket) + " at position " + bracket.getStartIndex();
      return found == PIPE
          ? advice + ", or give a pipeline parentheses of its own: len((orders | get id))"
          : advice;
    }
    if (TokenTypes.closes(found) && !failure.inBrackets() && !failure.inSubquery()) {
      return "nothing is open here; remove the bracket";
    }
    if (found == NUMBER && previous == DOT) {
      return "read an element with brackets: items[" + failure.excerpt(0, 0) + "]";
    }
    if (found == DOT && failure.type(1) == NUMBER) {
      return "start a number with a digit: 0" + failure.excerpt(0, 1);
    }
    if (found == DOT && failure.type(1) == NAME) {
      return "drop the leading dot: " + failure.excerpt(1, 1);
    }
    return null;
  }

  private static boolean isAtKey(Failure failure) {
    int previous = failure.type(-1);
    int beforeThat = failure.type(-2);
    return previous == OBJECT_OPEN
        || previous == COMMA
        || beforeThat == OBJECT_OPEN
        || beforeThat == COMMA;
  }

  private static String tuple(Failure failure) {
    boolean wrapsArguments =
        failure.bracketOffset() - 1 == failure.stageOffset()
            && TokenTypes.takesList(failure.stage());
    return wrapsArguments
        ? "drop the parentheses: " + failure.word(failure.stageOffset()) + " a, b"
        : "there are no tuples; write a list as [1, 2], and a call with no space before its '('";
  }

  private static @Nullable String inExpression(Failure failure) {
    int found = failure.type(0);
    if (!TokenTypes.endsOperand(failure.type(-1))) {
      return found == GT || found == LT
          ? "each comparison needs its left side: x > 1 and x < 5"
          : null;
    }
    if (TokenTypes.compares(found) || found == NOT) {
      return "comparisons do not chain: write a < b and b < c, or not (a contains b) to negate one";
    }
    if (failure.inBrackets()) {
      return TokenTypes.startsOperand(found) ? "a comma or an operator is missing before it" : null;
    }
    if (failure.stage() == SET) {
      return "separate assignments with commas: set a = 1, b = 2";
    }
    if (found == COMMA) {
      return failure.type(-2) == IN
          ? IN_TAKES_LIST + "[1, 2]"
          : "join conditions with 'and' or 'or'";
    }
    return TokenTypes.startsOperand(found)
        ? "an operator such as == or 'and' is missing before it; text needs quotes"
        : null;
  }
}
