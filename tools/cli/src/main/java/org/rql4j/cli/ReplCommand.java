package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.rql4j.tools.AgentTools;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "repl", description = "Runs queries as you type them, and asks before each change.")
final class ReplCommand implements Callable<Integer> {
  @Option(
      names = "--history",
      paramLabel = "FILE",
      description = "Where to keep what you type (default: ~/.rql_history).")
  private Path history = Path.of(System.getProperty("user.home"), ".rql_history");

  @Mixin private final ToolOptions options = new ToolOptions();

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  // JDK 22 to 24 have a console even on a pipe; JLine then reads it as a dumb terminal.
  @SuppressWarnings("SystemConsoleNull")
  public Integer call() {
    InputStream in = Rql.takeInput(command);
    PrintWriter out = command.commandLine().getOut();
    try (ToolClient tools = options.open(local -> local.open(local.keepsChanges()))) {
      if (in != System.in || System.console() == null) {
        var lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        return new Repl(tools, lines::readLine, out).run() ? ExitCode.OK : Rql.FAILED;
      }
      var completions = new Completions(() -> tools.call(AgentTools.SCHEMA, Map.of()).text());
      try (var terminal = new TerminalPrompt(completions, history)) {
        out.println("Type a query, or :help. Tab completes; Ctrl-D quits.");
        new Repl(tools, terminal, out).run();
        return ExitCode.OK;
      }
    } catch (IOException e) {
      throw new CommandFailure("cannot read your input", e);
    }
  }
}
