package org.rql4j.cli;

import java.util.concurrent.Callable;
import org.rql4j.options.QueryOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "query", description = "Runs a query that reads.")
final class QueryCommand implements Callable<Integer> {
  @Mixin private final QueryInput query = new QueryInput();
  @Mixin private final ResultPrinter printer = new ResultPrinter();
  @Mixin private final ToolOptions options = new ToolOptions();

  @Override
  public Integer call() {
    return printer.run(() -> query.read(QueryOptions.defaults()), options);
  }
}
