package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/** An engine with the one source {@code xs}. The methods for data expect no diagnostic. */
record Sample(Engine engine) {
  /** Keeps a busy machine from failing a test. */
  static final Budgets PATIENT = Budgets.defaults().with(Budget.TIMEOUT_MS, 120_000);

  static Sample of(Object... items) {
    return over(Arrays.asList(items));
  }

  static Sample over(Object source) {
    return over(source, builder -> builder);
  }

  static Sample over(Object source, UnaryOperator<Engine.Builder> setUp) {
    return new Sample(
        setUp.apply(Engine.builder().budgets(PATIENT).source("xs", () -> source)).build());
  }

  QueryResult run(String query) {
    return engine.execute(query);
  }

  Object value(String query) {
    return clean(query).value();
  }

  List<Object> items(String query) {
    return clean(query).items();
  }

  /** The rows as lines of the table. */
  List<String> lines(String query) {
    return AgentFormat.render(clean(query), OutputFormat.TABLE).lines().skip(2).toList();
  }

  /** The table's cell for an expression on the only item. */
  String cell(String expression) {
    List<String> lines = lines("xs | select cell = (" + expression + ")");
    assertThat(lines).as(expression).hasSize(1);
    return lines.get(0);
  }

  String table(String query) {
    return AgentFormat.render(run(query), OutputFormat.TABLE);
  }

  String json(String query) {
    return AgentFormat.render(run(query), OutputFormat.JSON);
  }

  List<Code> codes(String query) {
    return run(query).diagnostics().stream().map(Diagnostic::code).toList();
  }

  /** The names of the members of the first item's type. */
  List<String> members() {
    return clean("xs | describe").types().get(0).members().stream().map(m -> m.name()).toList();
  }

  private QueryResult clean(String query) {
    QueryResult result = run(query);
    assertThat(result.diagnostics()).as(query).isEmpty();
    return result;
  }
}
