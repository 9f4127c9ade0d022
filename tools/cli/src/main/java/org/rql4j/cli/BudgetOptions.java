package org.rql4j.cli;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import picocli.CommandLine.Option;

/** The limits of a query. Those on work grow with the data, so that a plain scan always fits. */
final class BudgetOptions {
  private static final long BASE_TIMEOUT_MS = 10_000;
  private static final long VALUES_PER_MS = 500;

  @Option(names = "--max-rows", paramLabel = "N", description = "Rows to print (default: 50).")
  private @Nullable Long maxRows;

  @Option(
      names = "--max-list-items",
      paramLabel = "N",
      description = "Elements to print of a list in a cell (default: 20).")
  private @Nullable Long maxListItems;

  @Option(
      names = "--max-output-bytes",
      paramLabel = "N",
      description =
          "Size of a result (default: 65536, or no limit if rows or list items are given).")
  private @Nullable Long maxOutputBytes;

  @Option(names = "--max-depth", paramLabel = "N", description = "Depth of recurse (default: 16).")
  private @Nullable Long maxDepth;

  @Option(
      names = "--max-visited",
      paramLabel = "N",
      description = "Items to visit (default: grows with the data).")
  private @Nullable Long maxVisited;

  @Option(
      names = "--timeout-ms",
      paramLabel = "N",
      description = "Time for one statement (default: grows with the data).")
  private @Nullable Long timeoutMs;

  Budgets budgetsFor(Data data) {
    Budgets budgets =
        Budgets.defaults()
            .with(Budget.MAX_VISITED, Budget.MAX_VISITED.defaultValue() + data.extent())
            .with(Budget.TIMEOUT_MS, BASE_TIMEOUT_MS + data.extent() / VALUES_PER_MS);
    return over(budgets);
  }

  /** These budgets, with the limits that the options give. */
  Budgets over(Budgets defaults) {
    Budgets budgets = defaults;
    if (maxRows != null || maxListItems != null) {
      budgets = budgets.with(Budget.MAX_OUTPUT_BYTES, Integer.MAX_VALUE);
    }
    budgets = with(budgets, Budget.MAX_ROWS, maxRows);
    budgets = with(budgets, Budget.MAX_LIST_ITEMS, maxListItems);
    budgets = with(budgets, Budget.MAX_OUTPUT_BYTES, maxOutputBytes);
    budgets = with(budgets, Budget.MAX_DEPTH, maxDepth);
    budgets = with(budgets, Budget.MAX_VISITED, maxVisited);
    return with(budgets, Budget.TIMEOUT_MS, timeoutMs);
  }

  /** An error's text, with each budget that its hint names spelt as the option. */
  static String inTermsOfOptions(String error) {
    String text = error;
    for (Budget budget : Budget.values()) {
      text = text.replace("raise budgets." + budget.key(), "raise " + optionFor(budget));
    }
    return text;
  }

  /** The result, with the hints of all its errors and warnings spelt in that way. */
  static QueryResult inTermsOfOptions(QueryResult result) {
    Payload payload = result.payload();
    if (payload instanceof Payload.Statements several) {
      payload =
          new Payload.Statements(
              several.statements().stream().map(BudgetOptions::inTermsOfOptions).toList());
    }
    List<Diagnostic> diagnostics =
        result.diagnostics().stream()
            .map(each -> each.hint() == null ? each : each.withHint(inTermsOfOptions(each.hint())))
            .toList();
    return new QueryResult(payload, diagnostics, result.stats());
  }

  private static Payload.Statement inTermsOfOptions(Payload.Statement statement) {
    QueryResult result = statement.result();
    return result == null
        ? statement
        : new Payload.Statement(statement.text(), inTermsOfOptions(result), null);
  }

  private static String optionFor(Budget budget) {
    return "--" + budget.name().replace("_MUTATION", "").replace('_', '-').toLowerCase(Locale.ROOT);
  }

  /** The budgets with the limit that an option gave, if it gave one. */
  static Budgets with(Budgets budgets, Budget budget, @Nullable Long limit) {
    if (limit != null && limit < budget.least()) {
      throw new CommandFailure(
          optionFor(budget) + " must be at least " + budget.least() + ", but is " + limit);
    }
    return limit == null ? budgets : budgets.with(budget, limit);
  }
}
