package org.rql4j.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.access.AccessPolicy;

class RunnerTest {
  private static final String THREE = "{\"ok\":true,\"kind\":\"scalar\",\"value\":3}";
  private static final String PAGE = Repository.read("docs/conformance.md");

  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  @Test
  void printsWhatThePageShows() throws IOException {
    assertThat(run("execution.jsonl", block("json"))).isEqualTo(1);
    assertThat(output.toString()).isEqualToNormalizingNewlines(block("text"));
  }

  @Test
  void thePagesCodeIsATest() {
    assertThat(
            Repository.read(
                "tools/conformance/src/test/java/org/rql4j/conformance/VectorsTest.java"))
        .containsIgnoringWhitespaces(block("java").replaceAll("import .*", ""));
  }

  @Test
  void keyOrderAndTheSpellingOfNumbersAreFree() throws IOException {
    assertThat(run("execution.jsonl", count("{\"value\":3.0,\"kind\":\"scalar\",\"ok\":true}")))
        .isZero();
    assertThat(output.toString()).isEqualToNormalizingNewlines("1 passed, 0 failed\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"ok\":true,\"kind\":\"scalar\"}",
        "{\"ok\":true,\"kind\":\"scalar\",\"value\":3,\"total\":null}",
        "{\"ok\":true,\"kind\":\"scalar\",\"value\":\"3\"}",
        "{\"ok\":true,\"kind\":\"scalar\",\"value\":3.000000000000001}",
        "\"4\"",
        THREE + ",\"mentions\":[\"ships\"]",
        THREE + ",\"then\":\"[] | count\",\"thenExpect\":" + THREE,
        THREE + ",\"thenExpect\":" + THREE,
        THREE + ",\"budgets\":{\"maxShips\":1}",
        THREE + ",\"expected\":1"
      })
  void anyDepartureFails(String expectation) throws IOException {
    assertThat(run("execution.jsonl", count(expectation))).isEqualTo(1);
    assertThat(output.toString()).contains("0 passed, 1 failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      quoteCharacter = '\'',
      textBlock =
          """
          syntax.jsonl {"rql":"a","plan":{"rql":"0.1","source":{"path":["b"]},"stages":[]}}
          syntax.jsonl {"rql":"a|","plan":{}}
          negative-syntax.jsonl {"rql":"a","code":"syntax-error"}
          negative-syntax.jsonl {"rql":"a|","code":"arity"}
          negative-plans.jsonl {"plan":{}}
          negative-plans.jsonl {"plan":{},"code":"arity"}
          """)
  void syntaxCasesCanFail(String file, String line) throws IOException {
    assertThat(run(file, line)).isEqualTo(1);
    assertThat(output.toString()).contains("expected: ", "actual: ");
  }

  @Test
  void aKnownDifferenceHasToFail() throws IOException {
    Files.writeString(folder.resolve("known-differences.json"), "{\"ships\":\"on purpose\"}");
    assertThat(run("execution.jsonl", count("\"4\""))).isZero();
    assertThat(output.toString()).contains("ships: on purpose", "0 passed, 0 failed");
    assertThat(run("execution.jsonl", count(THREE))).isEqualTo(1);
    assertThat(run("execution.jsonl", count("\"4\",\"typo\":1"))).isEqualTo(1);
  }

  @Test
  void anEngineThatBreaksARuleFailsItsCases() throws IOException {
    Files.copy(Repository.VECTORS.resolve("java.jsonl"), folder.resolve("java.jsonl"));
    Conformance.of(folder)
        .configure(engine -> engine.access(AccessPolicy.defaults().revealAllSecrets()))
        .run(new PrintWriter(output));
    assertThat(output.toString().lines().filter(line -> line.startsWith("FAILED")))
        .isNotEmpty()
        .allMatch(line -> line.contains(" java.secret: "));
  }

  @Test
  void aFolderThatCannotBeRunIsNoSuccess() throws IOException {
    assertThat(Conformance.of(folder.resolve("absent")).run(new PrintWriter(output))).isEqualTo(2);
    assertThat(run("execution.jsonl", "")).isEqualTo(2);
    assertThat(run("execution.jsonl", count(THREE) + "\n{")).isEqualTo(2);
    assertThat(output.toString())
        .contains("is not a folder", "no .jsonl file", "execution.jsonl:2 is not JSON");
  }

  private int run(String file, String content) throws IOException {
    Files.writeString(folder.resolve(file), content);
    return Conformance.of(folder).run(new PrintWriter(output));
  }

  private static String count(String expectation) {
    return "{\"name\":\"ships\",\"rql\":\"ships | count\",\"expect\":" + expectation + "}";
  }

  private static String block(String language) {
    return PAGE.split("```" + language + "\n")[1].split("```")[0];
  }
}
