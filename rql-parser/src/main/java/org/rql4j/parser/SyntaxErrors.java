package org.rql4j.parser;

import static org.antlr.v4.runtime.Token.EOF;
import static org.rql4j.parser.grammar.RqlParser.AS;
import static org.rql4j.parser.grammar.RqlParser.ASSIGN;
import static org.rql4j.parser.grammar.RqlParser.CALL_OPEN;
import static org.rql4j.parser.grammar.RqlParser.COLON;
import static org.rql4j.parser.grammar.RqlParser.DOT;
import static org.rql4j.parser.grammar.RqlParser.FIRST;
import static org.rql4j.parser.grammar.RqlParser.JOIN;
import static org.rql4j.parser.grammar.RqlParser.LIST_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.LIST_OPEN;
import static org.rql4j.parser.grammar.RqlParser.META;
import static org.rql4j.parser.grammar.RqlParser.NAME;
import static org.rql4j.parser.grammar.RqlParser.NOT;
import static org.rql4j.parser.grammar.RqlParser.NULL;
import static org.rql4j.parser.grammar.RqlParser.NUMBER;
import static org.rql4j.parser.grammar.RqlParser.OBJECT_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.OBJECT_OPEN;
import static org.rql4j.parser.grammar.RqlParser.ON;
import static org.rql4j.parser.grammar.RqlParser.PAREN_CLOSE;
import static org.rql4j.parser.grammar.RqlParser.PIPE;
import static org.rql4j.parser.grammar.RqlParser.SEMICOLON;
import static org.rql4j.parser.grammar.RqlParser.SKIP_;
import static org.rql4j.parser.grammar.RqlParser.STRING;
import static org.rql4j.parser.grammar.RqlParser.WHERE;

import java.util.List;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Stage;
import org.rql4j.parser.grammar.RqlParser.StageContext;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;
import org.rql4j.result.Span;

/** Words the parser's errors. */
final class SyntaxErrors {
  private static final int LONGEST_EXCERPT = 60;

  private SyntaxErrors() {}

  static RqlException at(Token token, String message, @Nullable String hint) {
    return at(token, token, message, hint);
  }

  static RqlException at(Token first, Token last, String message, @Nullable String hint) {
    return at(span(first, last), message, hint);
  }

  static RqlException at(Span span, String message, @Nullable String hint) {
    return error(Code.SYNTAX_ERROR, span, message, hint);
  }

  static RqlException repeated(Token token, String kind, String name) {
    return at(
        token, "the " + kind + " '" + excerpt(name) + "' appears twice", "rename or remove one");
  }

  static RqlException terminalNotLast(Stage terminal, StageContext next) {
    String hint;
    if (terminal.mutates()) {
      hint = "to see the outcome, send a second query";
    } else if (terminal instanceof Stage.Describe) {
      hint = "move it to the end";
    } else {
      hint = "move it to the end; for one figure per group, use group-by";
    }
    return error(
        Code.INVALID_PLAN,
        span(next.start, next.stop),
        "no stage can follow " + terminal.op(),
        hint);
  }

  static RqlException notInSubquery(Stage stage, StageContext rule) {
    return error(
        Code.INVALID_PLAN,
        span(rule.start, rule.stop),
        "a subquery only gives a value, so it cannot hold " + stage.op(),
        "make " + stage.op() + " the last stage of the query itself");
  }

  /** The error for a token that the grammar has no place for. */
  static RqlException unexpected(String text, List<Token> tokens, RecognitionException cause) {
    var failure = new Failure(text, tokens, cause.getOffendingToken().getTokenIndex());
    if (failure.type(-1) == NAME
        && failure.type(-2) == PIPE
        && failure.stageToken() == failure.token(-1)) {
      Token name = failure.token(-1);
      return error(
          Code.UNKNOWN_STAGE,
          span(name, name),
          "unknown stage " + quote(name),
          StageHints.forUnknownStage(failure));
    }
    Token found = failure.token(0);
    if (tokens.size() == 1) {
      return at(found, "the query is empty", StageHints.START_WITH_SOURCE);
    }
    String expected = expectation(failure, cause.getExpectedTokens());
    String foundText = found.getType() == EOF ? "the end of the query" : quote(found);
    return at(
        found,
        "expected " + expected + " but found " + foundText,
        CommonMistakes.hint(failure, cause.getExpectedTokens()));
  }

  private static String expectation(Failure failure, IntervalSet expected) {
    int previous = failure.type(-1);
    if (expected.contains(WHERE)) {
      return "a stage";
    }
    if (previous == SKIP_ || previous == FIRST) {
      return "a whole number";
    }
    if (previous == DOT || previous == AS) {
      return "a name";
    }
    if (expected.contains(NULL) && !expected.contains(NUMBER)) {
      return "a type name or null";
    }
    if (expected.contains(NUMBER) || previous == CALL_OPEN || previous == LIST_OPEN) {
      if (failure.stage() == Failure.SOURCE && !failure.inBrackets()) {
        return "a source";
      }
      return failure.inExpression() ? "an expression" : "a member or a value";
    }
    if (expected.contains(META) || previous == OBJECT_OPEN) {
      return "a key";
    }
    if (failure.stage() == JOIN && (previous == JOIN || expected.contains(ON))) {
      return previous == JOIN ? "a name" : "'on'";
    }
    if (expected.contains(EOF)) {
      return previous == SEMICOLON ? "the end of the query" : "'|' or the end of the query";
    }
    if (expected.contains(PIPE)) {
      return failure.inSubquery() && !failure.inBrackets() ? "'|' or ')'" : "')'";
    }
    return switch (expected.getMinElement()) {
      case PAREN_CLOSE -> failure.bracketType() == CALL_OPEN ? "',' or ')'" : "')'";
      case LIST_CLOSE -> failure.bracketType() == LIST_OPEN ? "',' or ']'" : "']'";
      case OBJECT_CLOSE -> "',' or '}'";
      case COLON -> "':'";
      case ASSIGN -> "'='";
      default -> previous == NOT ? "'in'" : "more of the query";
    };
  }

  static String quote(Token token) {
    String text = excerpt(token.getText());
    return token.getType() == STRING ? text : "'" + text + "'";
  }

  /** A writer's text, cut down to a short piece of one line. */
  static String excerpt(String text) {
    boolean cut = text.codePointCount(0, text.length()) > LONGEST_EXCERPT;
    String shown =
        cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_EXCERPT)) + "…" : text;
    return shown.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+", " ");
  }

  private static Span span(Token first, Token last) {
    return new Span(first.getStartIndex(), last.getStopIndex() + 1);
  }

  private static RqlException error(Code code, Span span, String message, @Nullable String hint) {
    return new RqlException(Diagnostic.error(code, message).withHint(hint).withSpan(span));
  }
}
