package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConformanceCommandTest {
  private final StringWriter output = new StringWriter();

  @Test
  void runsTheProjectsVectorsByDefault() {
    assertThat(run("conformance")).isZero();
    assertThat(output.toString()).matches("\\d{3,} passed, 0 failed\\R");
  }

  @Test
  void failsIfACaseInTheGivenFolderDoes(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.jsonl"), "{\"rql\":\"ships | count\",\"expect\":\"4\"}");
    assertThat(run("conformance", folder.toString())).isEqualTo(Rql.FAILED);
    assertThat(output.toString()).contains("0 passed, 1 failed");
  }

  private int run(String... args) {
    var out = new PrintWriter(output);
    return Rql.run(InputStream.nullInputStream(), out, out, args);
  }
}
