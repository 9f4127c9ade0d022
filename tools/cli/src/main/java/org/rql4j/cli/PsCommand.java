package org.rql4j.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.rql4j.agent.client.Jvms;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "ps", description = "Lists your running JVMs, for --pid.")
final class PsCommand implements Callable<Integer> {
  private static final String ROW = "%-8s %-10s %-6s %s%n";

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    PrintWriter out = command.commandLine().getOut();
    out.printf(ROW, "PID", "JAVA", "AGENT", "MAIN");
    for (Jvms.Jvm jvm : Jvms.list()) {
      out.printf(
          ROW,
          jvm.pid(),
          plain(requireNonNullElse(jvm.java(), "?")),
          plain(requireNonNullElse(jvm.agent(), "-")),
          plain(jvm.main()));
    }
    return ExitCode.OK;
  }

  private static String plain(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
  }
}
