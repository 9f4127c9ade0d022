package org.rql4j.cli;

import org.jspecify.annotations.Nullable;
import org.rql4j.json.PlanJson;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The query that a command runs: text, or a plan as JSON. */
final class QueryInput {
  @Parameters(
      paramLabel = "QUERY",
      arity = "0..1",
      description = "The query, in quotes; - reads it from standard input.")
  private @Nullable String query;

  @Option(
      names = "--plan",
      paramLabel = "FILE",
      description = "Run a plan given as JSON, in place of QUERY; - is standard input.")
  private @Nullable String plan;

  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  /** The request; throws {@link RqlException} for a malformed plan. */
  QueryRequest read(QueryOptions options) {
    if (query != null && plan == null) {
      return QueryRequest.of(text(query, command), options);
    }
    if (plan != null && query == null) {
      return QueryRequest.of(PlanJson.decode(new Input(plan, command).text()), options);
    }
    throw new ParameterException(command.commandLine(), "give either a QUERY or --plan FILE");
  }

  /** The text that a QUERY argument stands for. */
  static String text(String argument, CommandSpec command) {
    var input = new Input(argument, command);
    return input.isStandard() ? input.text() : argument;
  }
}
