package org.rql4j.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs programs in new processes. */
final class Launches {
  private Launches() {}

  /** The command that runs a main class of the benchmarks. */
  static List<String> java(Class<?> main, String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var command =
        new ArrayList<>(
            List.of(java, "-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    return command;
  }

  /** What the command prints, once it has succeeded. */
  static String output(List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    byte[] output = process.getInputStream().readAllBytes();
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command.get(0) + " ended with " + process.exitValue());
    }
    return new String(output, StandardCharsets.UTF_8).strip();
  }

  /** Such as "median 5 ms, from 4 to 9". */
  static String summary(long[] millis) {
    long[] sorted = Arrays.stream(millis).sorted().toArray();
    return "median %d ms, from %d to %d"
        .formatted(sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
  }
}
