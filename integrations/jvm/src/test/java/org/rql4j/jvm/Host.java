package org.rql4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.module.RqlModule;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** An engine that allows changes, under a policy narrowed to packages other than the modules'. */
record Host(Engine engine) {
  private static final QueryOptions PATIENT =
      QueryOptions.defaults().withBudget(Budget.TIMEOUT_MS, 60_000);

  static Host of(RqlModule... modules) {
    Engine.Builder builder = builder();
    Stream.of(modules).forEach(builder::module);
    return new Host(builder.build());
  }

  static Engine.Builder builder() {
    return Engine.builder().access(AccessPolicy.packages("com.example")).mutations(true);
  }

  QueryResult attempt(String query) {
    boolean changes = query.contains("| set ") || query.contains("| call ");
    return engine.execute(query, PATIENT.withMutation(changes));
  }

  QueryResult run(String query) {
    return succeeded(attempt(query));
  }

  /** The cells of the result, row after row, as text. */
  List<String> cells(String query) {
    return run(query).rows().stream().flatMap(List::stream).map(String::valueOf).toList();
  }

  String refusal(String query) {
    QueryResult result = attempt(query);
    assertThat(result.ok()).as(text(result)).isFalse();
    return text(result);
  }

  void undo() {
    succeeded(engine.history().undo());
  }

  static String text(QueryResult result) {
    return AgentFormat.render(result, OutputFormat.TABLE);
  }

  private static QueryResult succeeded(QueryResult result) {
    assertThat(result.diagnostics()).as(text(result)).isEmpty();
    return result;
  }
}
