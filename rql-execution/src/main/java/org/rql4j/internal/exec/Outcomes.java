package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;

/** Collects the result of each statement of a mutation request, or of a step that is reversed. */
final class Outcomes {
  private final List<String> texts;
  private final @Nullable QueryResult[] results;
  private final String[] skipped;

  /** {@code reason} is given for any statement that ends without a result. */
  Outcomes(List<String> texts, String reason) {
    this.texts = texts;
    this.results = new QueryResult[texts.size()];
    this.skipped = new String[texts.size()];
    Arrays.fill(skipped, reason);
  }

  void set(int statement, QueryResult result) {
    results[statement] = result;
  }

  /** Withdraws the receipt of a statement whose changes did not stay. */
  void takeBack(int statement, int failed) {
    results[statement] = null;
    skipped[statement] =
        "its changes were taken back, because statement " + (failed + 1) + " failed";
  }

  QueryResult result(List<Diagnostic> warnings) {
    if (results.length == 1) {
      QueryResult only = requireNonNull(results[0]);
      return warnings.isEmpty()
          ? only
          : new QueryResult(only.payload(), joined(only.diagnostics(), warnings), only.stats());
    }
    var statements = new ArrayList<Payload.Statement>();
    for (int i = 0; i < results.length; i++) {
      statements.add(
          new Payload.Statement(texts.get(i), results[i], results[i] == null ? skipped[i] : null));
    }
    return new QueryResult(new Payload.Statements(List.copyOf(statements)), warnings, null);
  }

  static List<Diagnostic> joined(List<Diagnostic> first, List<Diagnostic> second) {
    var all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
