package org.rql4j.parser;

import static org.antlr.v4.runtime.Token.EOF;
import static org.rql4j.parser.grammar.RqlParser.AS;
import static org.rql4j.parser.grammar.RqlParser.ASC;
import static org.rql4j.parser.grammar.RqlParser.ASSIGN;
import static org.rql4j.parser.grammar.RqlParser.CALL_OPEN;
import static org.rql4j.parser.grammar.RqlParser.COMMA;
import static org.rql4j.parser.grammar.RqlParser.DESC;
import static org.rql4j.parser.grammar.RqlParser.DOT;
import static org.rql4j.parser.grammar.RqlParser.GET;
import static org.rql4j.parser.grammar.RqlParser.GROUP_BY;
import static org.rql4j.parser.grammar.RqlParser.INDEX_OPEN;
import static org.rql4j.parser.grammar.RqlParser.JOIN;
import static org.rql4j.parser.grammar.RqlParser.LEFT;
import static org.rql4j.parser.grammar.RqlParser.LIST_OPEN;
import static org.rql4j.parser.grammar.RqlParser.NAME;
import static org.rql4j.parser.grammar.RqlParser.ON;
import static org.rql4j.parser.grammar.RqlParser.PAREN_OPEN;
import static org.rql4j.parser.grammar.RqlParser.PIPE;
import static org.rql4j.parser.grammar.RqlParser.SELECT;
import static org.rql4j.parser.grammar.RqlParser.SEMICOLON;
import static org.rql4j.parser.grammar.RqlParser.SET;
import static org.rql4j.parser.grammar.RqlParser.SINGLE_EQ;
import static org.rql4j.parser.grammar.RqlParser.SORT;
import static org.rql4j.parser.grammar.RqlParser.STRAY;
import static org.rql4j.parser.grammar.RqlParser.SUFFIXED_NUMBER;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.parser.grammar.RqlLexer;

/**
 * Runs the lexer and gives each token the type that it has in its place. That keeps {@code count}
 * and {@code desc} usable as names, and tells {@code f(x)} from the two fields of {@code f (x)}.
 */
final class Tokenizer {
  private final String text;
  private final Complexity complexity;

  private Pipeline pipeline = new Pipeline(null, 0);
  private int previous = SEMICOLON;
  private int previousEnd;
  private boolean afterOperand;
  private boolean inStageName;

  /** Where the tokens stand in the query, or in the innermost subquery. */
  private static final class Pipeline {
    final @Nullable Pipeline outer;

    /** How many brackets are open around its stages. */
    final int brackets;

    final int depth;

    // The source is read like the one operand of `get`.
    int stage = GET;
    boolean inAssignedValue;
    boolean inJoinCondition;

    Pipeline(@Nullable Pipeline outer, int brackets) {
      this.outer = outer;
      this.brackets = brackets;
      this.depth = outer == null ? 0 : outer.depth + 1;
    }
  }

  Tokenizer(String text, Complexity complexity) {
    this.text = text;
    this.complexity = complexity;
  }

  /** All the tokens, the end of the text included. */
  List<Token> tokenize() {
    var lexer = new RqlLexer(new Utf16Stream(text));
    var tokens = new ArrayList<Token>(32);
    do {
      var token = (CommonToken) lexer.nextToken();
      token.setType(typeInPlace(token));
      complexity.add(token, previous, afterOperand);
      advance(token);
      tokens.add(token);
    } while (previous != EOF);
    return tokens;
  }

  private int typeInPlace(Token token) {
    int type = token.getType();
    return switch (type) {
      case NAME -> typeOfName(token);
      case PAREN_OPEN -> previous == NAME && continuesOperand(token) ? CALL_OPEN : type;
      case LIST_OPEN -> continuesOperand(token) ? INDEX_OPEN : type;
      case SINGLE_EQ -> assigns() ? ASSIGN : type;
      case SUFFIXED_NUMBER -> throw LexicalErrors.suffixedNumber(token);
      case STRAY -> throw LexicalErrors.strayCharacter(text, token.getStartIndex());
      default -> previous == DOT && TokenTypes.isReservedWord(token) ? NAME : type;
    };
  }

  private int typeOfName(Token token) {
    if (previous == PIPE) {
      boolean dotted = text.startsWith(".", token.getStopIndex() + 1);
      return dotted ? NAME : TokenTypes.ofStageName(TokenTypes.lowerCase(token));
    }
    if (!afterOperand) {
      return NAME;
    }
    String word = TokenTypes.lowerCase(token);
    int stage = pipeline.stage;
    if (stage == JOIN && !inBrackets() && word.equals(pipeline.inJoinCondition ? "left" : "on")) {
      return pipeline.inJoinCondition ? LEFT : ON;
    } else if (!inList()) {
      return TokenTypes.ofWordOperator(word);
    }
    return switch (word) {
      case "asc" -> stage == SORT ? ASC : NAME;
      case "desc" -> stage == SORT ? DESC : NAME;
      case "as" -> stage == SELECT || stage == GROUP_BY ? AS : NAME;
      default -> NAME;
    };
  }

  private boolean continuesOperand(Token bracket) {
    return afterOperand && (bracket.getStartIndex() == previousEnd || !inList());
  }

  /** Whether brackets are open within the current stage. */
  private boolean inBrackets() {
    return complexity.brackets() > pipeline.brackets;
  }

  private boolean inList() {
    return !inBrackets() && TokenTypes.takesList(pipeline.stage);
  }

  private boolean assigns() {
    boolean awaitsValue =
        pipeline.stage == SET || (pipeline.stage == JOIN && !pipeline.inJoinCondition);
    return inList() || (awaitsValue && !pipeline.inAssignedValue && !inBrackets());
  }

  /** The first pipe in a pair of brackets starts a subquery, and the closing bracket ends it. */
  private void followSubqueries(Token token) {
    if (token.getType() == PIPE && inBrackets()) {
      pipeline = new Pipeline(pipeline, complexity.brackets());
      if (pipeline.depth > PlanLimits.MAX_SUBQUERY_DEPTH) {
        throw SyntaxErrors.at(
            token,
            "subqueries nest more than " + PlanLimits.MAX_SUBQUERY_DEPTH + " levels deep",
            "use join stages, which follow one another");
      }
    } else if (pipeline.outer != null && complexity.brackets() < pipeline.brackets) {
      pipeline = pipeline.outer;
    }
  }

  private void advance(Token token) {
    int type = token.getType();
    followSubqueries(token);
    if (previous == PIPE) {
      pipeline.stage = type;
      pipeline.inJoinCondition = false;
      inStageName = true;
    } else if (inStageName) {
      inStageName = type == DOT || previous == DOT;
    }
    if (type == ASSIGN) {
      pipeline.inAssignedValue = true;
    } else if ((type == COMMA || type == PIPE) && !inBrackets()) {
      pipeline.inAssignedValue = false;
    } else if (type == ON) {
      pipeline.inJoinCondition = true;
    }
    // An alias ends its field, so `a as b as` names a field `as`.
    afterOperand = TokenTypes.endsOperand(type) && !inStageName && previous != AS;
    previous = type;
    previousEnd = token.getStopIndex() + 1;
  }
}
