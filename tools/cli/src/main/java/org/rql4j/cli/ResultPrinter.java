package org.rql4j.cli;

import java.util.function.Function;
import java.util.function.Supplier;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.QueryRequest;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;
import org.rql4j.tools.ToolResult;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Prints a result: data on standard output, and the place of an error on standard error. */
final class ResultPrinter {
  @Option(
      names = "--format",
      paramLabel = "table|json",
      description = "How to print the result (default: table).")
  private OutputFormat format = OutputFormat.TABLE;

  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  /** As the other {@code run}, on the running host if the options name one. */
  int run(Supplier<QueryRequest> reader, ToolOptions options) {
    try (ToolClient host = options.host()) {
      if (host instanceof AttachedTools jvm) {
        return jvm.print(reader.get(), format, command.commandLine());
      }
      return host == null
          ? run(reader, options.local()::execute)
          : print(host.run(reader.get(), format), command);
    } catch (RqlException malformedPlan) {
      return print(QueryResult.failure(malformedPlan.diagnostic()), format, "", command);
    }
  }

  /** Reads a request, runs it, prints the result and returns the exit status. */
  int run(Supplier<QueryRequest> reader, Function<QueryRequest, QueryResult> runner) {
    QueryRequest request;
    try {
      request = reader.get();
    } catch (RqlException e) {
      return print(QueryResult.failure(e.diagnostic()), format, "", command);
    }
    String text = request.plan() == null ? request.text() : "";
    return print(runner.apply(request), format, text, command);
  }

  /** Prints a tool's answer and returns the exit status. */
  static int print(ToolResult result, CommandSpec command) {
    CommandLine line = command.commandLine();
    (result.isError() ? line.getErr() : line.getOut()).println(result.text());
    return result.isError() ? Rql.FAILED : ExitCode.OK;
  }

  /** Prints the result of the query {@code text} and returns the exit status. */
  static int print(QueryResult result, OutputFormat format, String text, CommandSpec command) {
    CommandLine line = command.commandLine();
    boolean table = format == OutputFormat.TABLE;
    String rendered =
        AgentFormat.render(table ? BudgetOptions.inTermsOfOptions(result) : result, format);
    (table && result.payload() == null ? line.getErr() : line.getOut()).println(rendered);
    Carets.of(result, text).forEach(line.getErr()::println);
    return result.ok() ? ExitCode.OK : Rql.FAILED;
  }
}
