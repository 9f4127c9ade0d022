package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;

/**
 * The source {@code xs} in three engines that have to agree: each tier, and one in its own loader.
 */
final class Engines {
  private static final String THRESHOLD = "org.rql4j.compileAfter";
  private static final ClassLoader ISOLATED = IsolatedEngine.newLoader();

  private final Engine tree;
  private final Engine compiled;
  private final IsolatedEngine isolated;

  private Engines(Object source) {
    try {
      System.setProperty(THRESHOLD, "-1");
      tree = engineOver(source);
      System.setProperty(THRESHOLD, "0");
      compiled = engineOver(source);
      isolated = new IsolatedEngine(ISOLATED, () -> source);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the isolated engine failed", e);
    } finally {
      System.clearProperty(THRESHOLD);
    }
  }

  static Engines over(Object source) {
    return new Engines(source);
  }

  static Engines of(Object... items) {
    return new Engines(List.of(items));
  }

  static Engine engineOver(Object source) {
    return Engine.builder()
        .source("xs", () -> source)
        .mutations(true)
        .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 60_000))
        .build();
  }

  Engine engine() {
    return tree;
  }

  /**
   * The table that all three give. The second run of a query meets the code that the first made.
   */
  String table(String query) {
    String table = AgentFormat.render(tree.execute(query), OutputFormat.TABLE);
    for (int run = 0; run < 2; run++) {
      assertThat(AgentFormat.render(compiled.execute(query), OutputFormat.TABLE))
          .as("compiled: %s", query)
          .isEqualTo(table);
      try {
        assertThat(isolated.render(query, false, "TABLE"))
            .as("isolated: %s", query)
            .isEqualTo(table);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("the isolated engine failed", e);
      }
    }
    return table;
  }

  /** The rows or items of a result that has no diagnostic. */
  List<String> rows(String query) {
    List<String> lines = table(query).lines().toList();
    assertThat(lines.get(0)).as(query).matches("\\d+ results?");
    return lines.subList(tree.execute(query).columns().isEmpty() ? 1 : 2, lines.size());
  }

  String row(String query) {
    return String.join("\n", rows(query));
  }

  /** The table of a change, which only one of the engines makes. */
  String change(String query) {
    return AgentFormat.render(
        tree.execute(query, QueryOptions.defaults().withMutation(true)), OutputFormat.TABLE);
  }
}
