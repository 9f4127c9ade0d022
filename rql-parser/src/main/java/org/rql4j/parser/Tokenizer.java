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
import static org.rql4j.parser.grammar.RqlParser.LIST_OPEN;
import static org.rql4j.parser.grammar.RqlParser.NAME;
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
import org.rql4j.parser.grammar.RqlLexer;

/**
 * Runs the lexer and gives each token the type that it has in its place. That keeps {@code count}
 * and {@code desc} usable as names, and tells {@code f(x)} from the two fields of {@code f (x)}.
 */
final class Tokenizer {
  private final String text;
  private final Complexity complexity;

  // The source is read like the one operand of `get`.
  private int stage = GET;
  private int previous = SEMICOLON;
  private int previousEnd;
  private boolean afterOperand;
  private boolean inStageName;
  private boolean inAssignedValue;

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
    if (!inList()) {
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

  private boolean inList() {
    return !complexity.inBrackets() && TokenTypes.takesList(stage);
  }

  private boolean assigns() {
    return inList() || (stage == SET && !inAssignedValue && !complexity.inBrackets());
  }

  private void advance(Token token) {
    int type = token.getType();
    if (previous == PIPE) {
      stage = type;
      inStageName = true;
    } else if (inStageName) {
      inStageName = type == DOT || previous == DOT;
    }
    if (type == ASSIGN) {
      inAssignedValue = true;
    } else if ((type == COMMA || type == PIPE) && !complexity.inBrackets()) {
      inAssignedValue = false;
    }
    // An alias ends its field, so `a as b as` names a field `as`.
    afterOperand = TokenTypes.endsOperand(type) && !inStageName && previous != AS;
    previous = type;
    previousEnd = token.getStopIndex() + 1;
  }
}
