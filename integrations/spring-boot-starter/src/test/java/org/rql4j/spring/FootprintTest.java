package org.rql4j.spring;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.library.Inventory;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts the application in JVMs of its own, without RQL and with it. */
class FootprintTest {
  @TempDir Path folder;

  private Process start(String name, boolean enabled, Stream<String> classPath) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            classPath.collect(Collectors.joining(File.pathSeparator)),
            Inventory.class.getName(),
            folder.resolve(name).toString(),
            "--rql.enabled=" + enabled)
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve(name + ".log").toFile())
        .start();
  }

  private List<String> inventory(String name, Process program) throws Exception {
    assertThat(program.waitFor()).as(Files.readString(folder.resolve(name + ".log"))).isZero();
    return Files.readAllLines(folder.resolve(name));
  }

  private static boolean isOurs(String entry) {
    return entry.matches(".*[/\\\\](rql-[^/\\\\]*\\.jar|target.classes)");
  }

  @Test
  void addingRqlFirstOrLastChangesNothingElse() throws Exception {
    List<String> all = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    List<String> ours = all.stream().filter(FootprintTest::isOurs).toList();
    List<String> others = all.stream().filter(entry -> !isOurs(entry)).toList();
    Process without = start("without", true, others.stream());
    Process off = start("off", false, Stream.concat(others.stream(), ours.stream()));
    Process on = start("on", true, Stream.concat(ours.stream(), others.stream()));
    try {
      List<String> expected = inventory("without", without);
      assertThat(expected)
          .anyMatch(line -> line.matches("converter .*application/json.*"))
          .anyMatch(line -> line.matches("endpoint .*/branches.*"))
          .contains("bean mcpSyncServer", "bean mcpSyncClients")
          .noneMatch(line -> line.contains("rql"));

      List<String> extensions = List.of("bean catalogModule", "bean extensions");
      assertThat(inventory("off", off))
          .filteredOn(line -> !extensions.contains(line))
          .isEqualTo(expected);
      assertThat(inventory("on", on))
          .contains("bean rqlMcpServer")
          .filteredOn(line -> !extensions.contains(line) && !line.matches("bean (org\\.)?rql.*"))
          .isEqualTo(expected);
    } finally {
      Stream.of(without, off, on).forEach(Process::destroyForcibly);
    }
  }
}
