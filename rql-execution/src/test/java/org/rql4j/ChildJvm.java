package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a class of these tests in a JVM of its own. */
final class ChildJvm {
  private ChildJvm() {}

  /**
   * The lines that it printed. The arguments are the JVM's options, the class and its arguments.
   */
  static List<String> run(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    Path output = Files.createTempFile("rql", ".txt");
    Process child =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      boolean succeeded = child.waitFor(5, TimeUnit.MINUTES) && child.exitValue() == 0;
      List<String> lines = Files.readAllLines(output);
      assertThat(succeeded).as("it printed%n%s", String.join("\n", lines)).isTrue();
      return lines;
    } finally {
      child.destroyForcibly();
      Files.delete(output);
    }
  }
}
