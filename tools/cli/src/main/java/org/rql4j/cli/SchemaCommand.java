package org.rql4j.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "schema",
    description = "Lists the sources, functions and types, or shows one type in full.")
final class SchemaCommand implements Callable<Integer> {
  @Parameters(paramLabel = "TYPE", arity = "0..1", description = "The type to show.")
  private @Nullable String type;

  @Mixin private final EngineOptions options = new EngineOptions();

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    Engine engine = options.openForDryRun();
    String schema = type == null ? engine.schema() : engine.schema(type);
    boolean failed = schema.startsWith("error ");
    CommandLine line = command.commandLine();
    (failed ? line.getErr() : line.getOut()).println(schema);
    return failed ? Rql.FAILED : ExitCode.OK;
  }
}
