package org.rql4j.parser;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.internal.plan.Stage;
import org.rql4j.parser.grammar.RqlParser;
import org.rql4j.parser.grammar.RqlParser.QueryContext;
import org.rql4j.result.RqlException;
import org.rql4j.result.Span;

/** Parses query text. It knows nothing about the host, and any thread may call it. */
public final class QueryParser {
  /** A level of brackets takes a dozen rules of the grammar, and up to 4 KB of stack. */
  private static final int DEEPEST_ON_CALLERS_STACK = 20;

  private QueryParser() {}

  /**
   * Parses one statement. Semicolons before and after it are ignored, and positions count from the
   * start of {@code text}.
   *
   * @throws RqlException with {@code syntax-error}, {@code unknown-stage} or {@code invalid-plan}
   */
  public static ParsedQuery parse(String text) {
    return parse(text, false);
  }

  /** As {@link #parse(String)}, and {@code @name} may stand for a value. */
  public static ParsedQuery parsePrepared(String text) {
    return parse(text, true);
  }

  /**
   * Cuts a request at each semicolon outside strings, backticks and brackets. The statements are
   * trimmed but not parsed; blank ones are dropped, so there may be none.
   *
   * @throws RqlException with {@code syntax-error} for more than 10 statements, or for text longer
   *     than 100,000 characters
   */
  public static List<String> split(String text) {
    checkLength(text);
    return Statements.split(text);
  }

  /** The names of the stages that every engine has, as for completion in an editor. */
  public static List<String> stageNames() {
    return Stage.CORE_OPS;
  }

  private static ParsedQuery parse(String text, boolean prepared) {
    checkLength(text);
    try {
      var complexity = new Complexity();
      List<Token> tokens = new Tokenizer(text, complexity).tokenize();
      return complexity.deepest() <= DEEPEST_ON_CALLERS_STACK
          ? plan(text, tokens, prepared)
          : RoomyStack.call(() -> plan(text, tokens, prepared));
    } catch (RqlException e) {
      throw Statements.withSeparatorHint(text, e);
    }
  }

  private static ParsedQuery plan(String text, List<Token> tokens, boolean prepared) {
    var spans = new SpanTable();
    var planner = new StagePlanner(text, spans, prepared);
    Plan plan = planner.plan(syntaxTree(text, tokens));
    // The plan can still nest too deeply, as a chain of calls does, but each level takes a token.
    if (tokens.size() > PlanLimits.MAX_NESTING
        || planner.subqueries() > PlanLimits.MAX_SUBQUERY_DEPTH) {
      PlanLimits.check(plan);
    }
    return new ParsedQuery(plan, spans);
  }

  private static QueryContext syntaxTree(String text, List<Token> tokens) {
    var parser = new RqlParser(new BufferedTokenStream(new ListTokenSource(tokens)));
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    // The planners read the grammar's labels, so the lists of children would go unused.
    parser.setBuildParseTree(false);
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    try {
      return parser.query();
    } catch (ParseCancellationException fastModeFailed) {
      parser.reset();
      parser.getInterpreter().setPredictionMode(PredictionMode.LL);
    }
    try {
      return parser.query();
    } catch (ParseCancellationException e) {
      throw SyntaxErrors.unexpected(
          text, tokens, (RecognitionException) requireNonNull(e.getCause()));
    }
  }

  private static void checkLength(String text) {
    if (text.length() > PlanLimits.MAX_TEXT_LENGTH) {
      throw SyntaxErrors.at(
          new Span(PlanLimits.MAX_TEXT_LENGTH, text.length()),
          "the query has "
              + text.length()
              + " characters; the limit is "
              + PlanLimits.MAX_TEXT_LENGTH,
          "send it in several calls");
    }
  }
}
