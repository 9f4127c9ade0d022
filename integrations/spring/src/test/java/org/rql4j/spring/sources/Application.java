package org.rql4j.spring.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.rql4j.Engine;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.tools.AgentTools;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** A plain Spring context, without Boot's auto-configuration, and an engine over it. */
final class Application implements AutoCloseable {
  final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
  private AgentTools tools;

  <T> T add(String name, T bean) {
    context.getBeanFactory().registerSingleton(name, bean);
    return bean;
  }

  String ask(String query) {
    if (tools == null) {
      context.refresh();
      tools =
          AgentTools.of(
              Engine.builder()
                  .module(SpringSources.of(context))
                  .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 60_000))
                  .mutations(true)
                  .build());
    }
    boolean changes = query.matches("undo|apply .*|.*\\| (set|call) .*");
    return tools
        .call(changes ? AgentTools.MUTATE : AgentTools.QUERY, Map.of("query", query), null)
        .text();
  }

  /** The rows of a table, without its count, header and notes. */
  List<String> rows(String query) {
    String answer = ask(query);
    assertThat(answer).containsPattern("(?m)^\\d+ result");
    return answer
        .lines()
        .dropWhile(line -> !line.matches("\\d+ result.*"))
        .skip(2)
        .filter(line -> !line.startsWith("note:"))
        .toList();
  }

  @Override
  public void close() {
    context.close();
  }
}
