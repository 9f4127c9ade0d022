package org.rql4j.parser;

import static org.antlr.v4.runtime.Token.EOF;
import static org.rql4j.parser.grammar.RqlParser.AS;
import static org.rql4j.parser.grammar.RqlParser.ASC;
import static org.rql4j.parser.grammar.RqlParser.ASSIGN;
import static org.rql4j.parser.grammar.RqlParser.COMMA;
import static org.rql4j.parser.grammar.RqlParser.DESC;
import static org.rql4j.parser.grammar.RqlParser.JOIN;
import static org.rql4j.parser.grammar.RqlParser.LEFT;
import static org.rql4j.parser.grammar.RqlParser.ON;
import static org.rql4j.parser.grammar.RqlParser.PIPE;
import static org.rql4j.parser.grammar.RqlParser.SEMICOLON;
import static org.rql4j.parser.grammar.RqlParser.SET;
import static org.rql4j.parser.grammar.RqlParser.WHERE;

import java.util.ArrayDeque;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** The token at which parsing stopped, and what surrounds it. Offsets count from that token. */
final class Failure {
  /** The {@link #stage()} of a failure that lies before the first pipe. */
  static final int SOURCE = Token.INVALID_TYPE;

  private final String text;
  private final List<Token> tokens;
  private final int index;
  private final int stageIndex;
  private final int bracketIndex;
  private final int subqueryIndex;

  Failure(String text, List<Token> tokens, int index) {
    this.text = text;
    this.tokens = tokens;
    this.index = index;
    var open = new ArrayDeque<Integer>();
    var stageNames = new ArrayDeque<Integer>(List.of(-1));
    var subqueries = new ArrayDeque<Integer>(List.of(-1));
    open.push(-1);
    for (int i = 0; i < index; i++) {
      int type = tokens.get(i).getType();
      if (type == PIPE) {
        if (open.getFirst().equals(subqueries.getFirst())) {
          stageNames.pop();
        } else {
          subqueries.push(open.getFirst());
        }
        stageNames.push(i + 1);
      } else if (TokenTypes.opens(type)) {
        open.push(i);
      } else if (TokenTypes.closes(type) && open.pop().equals(subqueries.getFirst())) {
        subqueries.pop();
        stageNames.pop();
      }
    }
    this.stageIndex = stageNames.getFirst();
    this.subqueryIndex = subqueries.getFirst();
    this.bracketIndex = open.getFirst();
  }

  /** The token at an offset; outside the text, the end of the text. */
  Token token(int offset) {
    int at = index + offset;
    return tokens.get(at >= 0 && at < tokens.size() ? at : tokens.size() - 1);
  }

  int type(int offset) {
    return token(offset).getType();
  }

  /** A token's text in lower case. */
  String word(int offset) {
    return TokenTypes.lowerCase(token(offset));
  }

  /** The text from one token to another, fit for a hint. */
  String excerpt(int from, int to) {
    return SyntaxErrors.excerpt(
        text.substring(token(from).getStartIndex(), token(to).getStopIndex() + 1));
  }

  int queryOffset() {
    return -index;
  }

  /** The offset of the stage's name; in the source, of the place before the first token. */
  int stageOffset() {
    return stageIndex - index;
  }

  Token stageToken() {
    return token(stageOffset());
  }

  int stage() {
    return stageIndex < 0 ? SOURCE : stageToken().getType();
  }

  /** Whether brackets are open within the stage. Those of its subquery do not count. */
  boolean inBrackets() {
    return bracketIndex > subqueryIndex;
  }

  boolean inSubquery() {
    return subqueryIndex >= 0;
  }

  /** The offset of the first token of this type within the stage; 0 if there is none. */
  int findInStage(int type) {
    int offset = stageOffset() + 1;
    while (offset < 0 && type(offset) != type) {
      offset = TokenTypes.opens(type(offset)) ? partner(offset) + 1 : offset + 1;
    }
    return Math.min(offset, 0);
  }

  /** The offset of the innermost open bracket. */
  int bracketOffset() {
    return bracketIndex - index;
  }

  int bracketType() {
    return type(bracketOffset());
  }

  /** Whether operators need no parentheses here. */
  boolean inExpression() {
    if (inBrackets() || stage() == WHERE || (stage() == JOIN && findInStage(ON) < 0)) {
      return true;
    }
    int offset = -1;
    while (stage() == SET
        && offset > stageOffset()
        && type(offset) != COMMA
        && type(offset) != ASSIGN) {
      offset = TokenTypes.closes(type(offset)) ? partner(offset) - 1 : offset - 1;
    }
    return stage() == SET && type(offset) == ASSIGN;
  }

  /** The offset at which the expression around the failure starts. */
  int expressionStart() {
    int start = 0;
    while (start - 1 > stageOffset() && joins(start - 1)) {
      start = TokenTypes.closes(type(start - 1)) ? partner(start - 1) : start - 1;
    }
    return start;
  }

  /** The offset at which the expression around the failure ends. */
  int expressionEnd() {
    int end = 0;
    while (joins(end)) {
      end = TokenTypes.opens(type(end + 1)) ? partner(end + 1) : end + 1;
    }
    return end;
  }

  /** Whether a token and the next belong to one expression. */
  private boolean joins(int offset) {
    return !isBoundary(offset)
        && !isBoundary(offset + 1)
        && !(TokenTypes.endsOperand(type(offset)) && TokenTypes.startsOperand(type(offset + 1)));
  }

  private boolean isBoundary(int offset) {
    return switch (type(offset)) {
      case EOF, PIPE, SEMICOLON, COMMA, ASSIGN, AS, ASC, DESC, ON, LEFT -> true;
      default -> false;
    };
  }

  /** The offset of the bracket that pairs with this one, or of the last token if none does. */
  private int partner(int bracket) {
    int step = TokenTypes.opens(type(bracket)) ? 1 : -1;
    int offset = bracket;
    int depth = step;
    while (depth != 0 && type(offset + step) != EOF) {
      offset += step;
      if (TokenTypes.opens(type(offset))) {
        depth++;
      } else if (TokenTypes.closes(type(offset))) {
        depth--;
      }
    }
    return offset;
  }
}
