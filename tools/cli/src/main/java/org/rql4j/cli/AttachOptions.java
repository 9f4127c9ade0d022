package org.rql4j.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.options.Budgets;
import picocli.CommandLine.Option;

/** The options that name a running JVM, and say what this command may do to it. */
final class AttachOptions {
  @Option(
      names = "--pid",
      paramLabel = "PID",
      description = "Attach to this running JVM; rql ps lists them.")
  private @Nullable Long pid;

  @Option(
      names = "--allow-mutation",
      description = "Allow changes: with --pid, and for the tools that rql mcp offers.")
  private boolean allowMutation;

  @Option(
      names = "--allow-method",
      paramLabel = "TYPE#METHOD",
      description = "With --pid, let call run this method. Repeat it for more.")
  private List<String> methods = new ArrayList<>();

  @Option(
      names = "--max-pause-ms",
      paramLabel = "N",
      description = "With --pid, the longest pause to be expected of the program (default: 2000).")
  private @Nullable Long maxPauseMs;

  boolean allowsMutation() {
    return allowMutation;
  }

  boolean namesJvm() {
    return pid != null;
  }

  /** The JVM's tools; null if no JVM is named. */
  @Nullable AttachedTools open(EngineOptions engine) {
    if (pid == null) {
      if (!methods.isEmpty() || maxPauseMs != null) {
        throw new CommandFailure("--allow-method and --max-pause-ms go with --pid");
      }
      return null;
    }
    for (String method : methods) {
      if (!method.matches("[^#\\s]+#[^#\\s(]+")) {
        throw new CommandFailure("--allow-method must be like Order#cancel, but is " + method);
      }
    }
    if (maxPauseMs != null && (maxPauseMs < 0 || maxPauseMs > Integer.MAX_VALUE)) {
      throw new CommandFailure("--max-pause-ms must be from 0 to " + Integer.MAX_VALUE);
    }
    Budgets budgets = engine.budgetsForJvm();
    return new AttachedTools(pid, allowMutation, methods, maxPauseMs, budgets);
  }
}
