package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.rql4j.Engine;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** Sends mutation requests, and reads their results. */
final class Changes {
  /** The timeout is generous, so that a busy machine fails no test. */
  static final Budgets PATIENT = Budgets.defaults().with(Budget.TIMEOUT_MS, 120_000);

  static final QueryOptions WRITE = QueryOptions.defaults().withMutation(true);
  static final QueryOptions DRY = WRITE.withDryRun(true);

  private Changes() {}

  static Engine.Builder over(String source, Object value) {
    return Engine.builder()
        .discoverModules(false)
        .budgets(PATIENT)
        .mutations(true)
        .source(source, () -> value);
  }

  static Engine over(Object value) {
    return over("x", value).build();
  }

  static <T> TypeAdapter<T> members(Class<T> type, Consumer<MemberTable<T>> edits) {
    return new TypeAdapter<T>(type) {
      @Override
      public void members(MemberTable<T> members) {
        edits.accept(members);
      }
    };
  }

  static String text(QueryResult result) {
    return AgentFormat.render(result, OutputFormat.TABLE);
  }

  /** The rows of the receipt of a change that has to succeed. */
  static List<String> change(Engine engine, String query) {
    QueryResult result = engine.execute(query, WRITE);
    assertThat(result.ok()).as(text(result)).isTrue();
    return text(result).lines().skip(2L + result.diagnostics().size()).toList();
  }

  /** The text of a change that has to fail. */
  static String refusal(Engine engine, String query) {
    return failure(engine.execute(query, WRITE));
  }

  static String failure(QueryResult result) {
    assertThat(result.ok()).as(text(result)).isFalse();
    return text(result);
  }
}
