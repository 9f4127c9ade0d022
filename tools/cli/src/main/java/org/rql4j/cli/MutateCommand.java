package org.rql4j.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "mutate",
    description = "Runs a query that ends in set or call, and prints the receipt.")
final class MutateCommand implements Callable<Integer> {
  @Option(names = "--dry-run", description = "Check the change and show it, but do not make it.")
  private boolean dryRun;

  @Option(
      names = "--max-targets",
      paramLabel = "N",
      description = "Objects that one statement may change (default: 20).")
  private @Nullable Long maxTargets;

  @Mixin private final QueryInput query = new QueryInput();
  @Mixin private final ResultPrinter printer = new ResultPrinter();
  @Mixin private final ToolOptions options = new ToolOptions();

  @Override
  public Integer call() {
    Budgets budgets =
        BudgetOptions.with(Budgets.defaults(), Budget.MAX_MUTATION_TARGETS, maxTargets);
    QueryOptions how =
        QueryOptions.defaults().withMutation(true).withDryRun(dryRun).withBudgets(budgets);
    return printer.run(() -> query.read(how), options);
  }
}
