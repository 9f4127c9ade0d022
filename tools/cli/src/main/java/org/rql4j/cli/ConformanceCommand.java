package org.rql4j.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.rql4j.conformance.Conformance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "conformance", description = "Runs golden vectors against the engine.")
final class ConformanceCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The folder of vectors; by default the project's golden-vectors.")
  private Path folder = Path.of(System.getProperty("rql.root", ""), "golden-vectors");

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    return Conformance.of(folder).run(command.commandLine().getOut());
  }
}
