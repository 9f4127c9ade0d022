package org.rql4j.cli;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.Span;
import picocli.CommandLine;

/** Shows where in a query its errors lie. */
final class Carets {
  /** Characters shown on each side of a place, so that a long line does not wrap. */
  private static final int CONTEXT = 60;

  private Carets() {}

  /** Two lines for each error that has a place: the query's line, and carets under the place. */
  static List<String> of(QueryResult result, String text) {
    var lines = new ArrayList<String>();
    for (Diagnostic diagnostic : result.diagnostics()) {
      Span at = diagnostic.at();
      if (diagnostic.isError() && at != null && !text.isBlank()) {
        lines.addAll(under(text.stripTrailing(), at));
      }
    }
    for (Payload.Statement statement : result.statements()) {
      QueryResult own = statement.result();
      if (own != null) {
        lines.addAll(of(own, statement.text()));
      }
    }
    return lines;
  }

  /** The line of the text that holds the place, and carets under it. */
  static List<String> under(String text, Span at) {
    int start = Math.min(at.start(), text.length());
    int lineStart = text.lastIndexOf('\n', start - 1) + 1;
    int lineEnd = (text + "\n").indexOf('\n', start);
    int end = Math.min(Math.min(at.end(), lineEnd), start + CONTEXT);
    int from = Math.max(lineStart, start - CONTEXT);
    int to = Math.min(lineEnd, start + CONTEXT);
    String before = (from > lineStart ? "…" : "") + text.substring(from, start);
    String shown = before + text.substring(start, to) + (to < lineEnd ? "…" : "");
    return List.of(
        "  " + shown.replaceAll("\\p{Cc}", " ").stripTrailing(),
        "  "
            + " ".repeat(width(before))
            + "^".repeat(Math.max(1, width(text.substring(start, end)))));
  }

  /** The columns that a terminal gives to a text; East Asian characters take two. */
  private static int width(String text) {
    return CommandLine.Help.Ansi.OFF.new Text(text.replace('@', ' ')).getCJKAdjustedLength();
  }
}
