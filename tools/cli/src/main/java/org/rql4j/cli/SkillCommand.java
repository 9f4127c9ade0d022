package org.rql4j.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import org.rql4j.tools.AgentTools;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "skill", description = "Writes the agent's guide as a skill file.")
final class SkillCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "Where to write (default: SKILL.md); - is standard output.")
  private Path file = Path.of("SKILL.md");

  @Option(names = "--force", description = "Replace the file if it exists.")
  private boolean force;

  @Mixin private final ToolOptions options = new ToolOptions();

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    String skill;
    try (ToolClient tools = options.open(EngineOptions::openForDryRun)) {
      skill = AgentTools.skillOf(tools.guide());
    }
    if (file.toString().equals("-")) {
      command.commandLine().getOut().println(skill.stripTrailing());
    } else {
      command.commandLine().getOut().println("wrote " + write(skill));
    }
    return ExitCode.OK;
  }

  private Path write(String skill) {
    Path target = Files.isDirectory(file) ? file.resolve("SKILL.md") : file;
    try {
      return force
          ? Files.writeString(target, skill)
          : Files.writeString(target, skill, StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new CommandFailure(target + " exists; add --force to replace it");
    } catch (IOException e) {
      throw new CommandFailure("cannot write " + target, e);
    }
  }
}
