package org.rql4j.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.rql4j.format.OutputFormat;
import org.rql4j.json.PlanJson;
import org.rql4j.parser.QueryParser;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "plan", description = "Prints a query's plan as JSON, one line for each statement.")
final class PlanCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "QUERY",
      description = "The query, in quotes; - reads it from standard input.")
  private String query = "";

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    String text = QueryInput.text(query, command);
    var plans = new ArrayList<String>();
    try {
      List<String> statements = QueryParser.split(text);
      for (String statement : statements.isEmpty() ? List.of(text) : statements) {
        text = statement;
        plans.add(PlanJson.encode(QueryParser.parse(statement).plan()));
      }
    } catch (RqlException e) {
      return ResultPrinter.print(
          QueryResult.failure(e.diagnostic()), OutputFormat.TABLE, text, command);
    }
    plans.forEach(command.commandLine().getOut()::println);
    return ExitCode.OK;
  }
}
