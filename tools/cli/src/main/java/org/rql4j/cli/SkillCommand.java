package org.rql4j.cli;

import static java.util.Objects.requireNonNull;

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
  private static final String SKILL_FILE = "SKILL.md";

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "The file or folder to write to (default: SKILL.md); - is standard output.")
  private String given = SKILL_FILE;

  @Option(names = "--force", description = "Replace the file if it exists.")
  private boolean force;

  @Mixin private final ToolOptions options = new ToolOptions();

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    String guide;
    try (ToolClient tools = options.open(EngineOptions::openForDryRun)) {
      guide = tools.guide();
    }
    if (given.equals("-")) {
      command.commandLine().getOut().println(AgentTools.skillOf(guide).stripTrailing());
    } else {
      command.commandLine().getOut().println("wrote " + write(guide));
    }
    return ExitCode.OK;
  }

  /** Agents load a SKILL.md only if its name is its folder's. */
  private String skillFor(Path target, String guide) {
    Path place = target.toAbsolutePath().normalize();
    if (!place.endsWith(SKILL_FILE)) {
      return AgentTools.skillOf(guide);
    }
    String folder = String.valueOf(requireNonNull(place.getParent()).getFileName());
    try {
      return AgentTools.skillOf(folder, guide);
    } catch (IllegalArgumentException e) {
      throw new CommandFailure(
          "the folder names the skill: " + e.getMessage() + ". Try: rql skill rql/");
    }
  }

  private Path write(String guide) {
    Path file = Path.of(given);
    boolean isFolder = Files.isDirectory(file) || given.endsWith("/");
    Path target = isFolder ? file.resolve(SKILL_FILE) : file;
    String skill = skillFor(target, guide);
    try {
      if (isFolder) {
        Files.createDirectories(file);
      }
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
