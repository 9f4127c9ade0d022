package org.rql4j.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;
import org.rql4j.result.Span;

/** Finds where statements end, and where a writer seems to have left the semicolon out. */
final class Statements {
  private static final int MAX_STATEMENTS = 10;

  /** A name, maybe a call, then a pipe. Compiled on failure only, to keep the first query quick. */
  private static final String FRESH_QUERY = "[A-Za-z_][\\w.-]*+(\\(.*\\))?\\s*+\\|(?!\\|)";

  private Statements() {}

  static List<String> split(String text) {
    var statements = new ArrayList<String>(1);
    int start = 0;
    int depth = 0;
    int i = 0;
    while (i < text.length()) {
      switch (text.charAt(i)) {
        case '"', '\'', '`' -> i = closingQuote(text, i);
        case '(', '[', '{' -> depth++;
        case ')', ']', '}' -> depth = Math.max(0, depth - 1);
        case ';' -> {
          if (depth == 0) {
            add(statements, text, start, i);
            start = i + 1;
          }
        }
        default -> {}
      }
      i++;
    }
    add(statements, text, start, text.length());
    return List.copyOf(statements);
  }

  /** The index of the quote that closes the one at {@code open}, or one past the text. */
  private static int closingQuote(String text, int open) {
    char quote = text.charAt(open);
    int i = open + 1;
    while (i < text.length() && text.charAt(i) != quote) {
      i += text.charAt(i) == '\\' && quote != '`' ? 2 : 1;
    }
    return i;
  }

  private static void add(List<String> statements, String text, int from, int to) {
    int start = from;
    int end = to;
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    if (start == end) {
      return;
    }
    if (statements.size() == MAX_STATEMENTS) {
      throw SyntaxErrors.at(
          new Span(start, end),
          "a request holds at most " + MAX_STATEMENTS + " statements",
          "send them in several calls");
    }
    statements.add(text.substring(start, end));
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
  }

  /**
   * The failure, with advice on {@code ;} if it lies on or after a line that starts a new query.
   */
  static RqlException withSeparatorHint(String text, RqlException failure) {
    Diagnostic diagnostic = failure.diagnostic();
    Span at = diagnostic.at();
    if (at == null || text.indexOf('\n') < 0) {
      return failure;
    }
    Pattern freshQuery = Pattern.compile(FRESH_QUERY);
    String[] lines = text.split("\n", -1);
    String before = "";
    String hint = null;
    int lineStart = 0;
    for (int i = 0; i < lines.length && lineStart <= at.start(); i++) {
      String line = lines[i].strip();
      boolean runsOn = !before.isEmpty() && !before.endsWith("|") && !before.endsWith(";");
      if (runsOn && freshQuery.matcher(line).lookingAt()) {
        hint =
            "line "
                + (i + 1)
                + " looks like a new query; put ';' before it or send it in a separate call";
      }
      before = line.isEmpty() ? before : line;
      lineStart += lines[i].length() + 1;
    }
    return hint == null ? failure : new RqlException(diagnostic.withHint(hint));
  }
}
