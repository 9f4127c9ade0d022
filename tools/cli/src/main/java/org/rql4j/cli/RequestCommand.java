package org.rql4j.cli;

import java.util.concurrent.Callable;
import org.rql4j.json.RequestJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "request", description = "Runs the protocol's request envelope, given as JSON.")
final class RequestCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The request; - is standard input.")
  private String file = "";

  @Mixin private final ResultPrinter printer = new ResultPrinter();
  @Mixin private final EngineOptions options = new EngineOptions();

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    return printer.run(() -> RequestJson.decode(new Input(file, command).text()), options::execute);
  }
}
