package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.access.AccessPolicy;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;

/** Runs the examples in the pages on reading. */
class ManualTest {
  private static final Path DOCS = Path.of(System.getProperty("rql.root"), "docs");

  /** A query after "> ", and below it its output, up to a blank line or the end of the block. */
  private static final Pattern EXAMPLE =
      Pattern.compile("^> (.+)\n(?:(?!```).+\n)*", Pattern.MULTILINE);

  private final Shop shop = new Shop();

  /** The page with the real outputs goes to target/, to be copied when they have changed. */
  @ParameterizedTest
  @ValueSource(strings = {"language.md", "java-types.md", "diagnostics.md", "security.md"})
  void aPageShowsWhatItsQueriesPrint(String name) throws IOException {
    var sample =
        new Sample(
            Engine.builder()
                .budgets(Sample.PATIENT)
                .source("orders", shop::orders)
                .source("customers", shop::customers)
                .build());
    String page = Files.readString(DOCS.resolve(name));
    String real =
        EXAMPLE
            .matcher(page)
            .replaceAll(
                example ->
                    Matcher.quoteReplacement(
                        "> " + example.group(1) + "\n" + sample.table(example.group(1)) + "\n"));
    Files.writeString(Path.of("target", name), real);
    assertThat(page).containsPattern(EXAMPLE).isEqualTo(real);
  }

  @Test
  void theFirstProgramPrintsWhatThePageShows(@TempDir Path folder) throws Exception {
    Path source =
        Files.writeString(folder.resolve("Orders.java"), block("getting-started.md", "java"));
    assertThat(ChildJvm.run(source.toString()))
        .isEqualTo(block("getting-started.md", "text").lines().toList());
  }

  @Test
  void theReadmesSnippetPrintsWhatItShows(@TempDir Path folder) throws Exception {
    Object[] importsAndBody = block("../README.md", "java").split("\n\n", 2);
    String program = "%s class Main { public static void main(String[] args) {%s} }";
    Path source = Files.writeString(folder.resolve("Main.java"), program.formatted(importsAndBody));
    String output = String.join("\n", ChildJvm.run(source.toString()));
    assertThat(Files.readString(DOCS.resolve("../README.md")))
        .contains("```text\n" + output + "\n```");
  }

  @Test
  void theTightenedEngineMasksMoreAndCapsRequests() throws IOException {
    Engine engine =
        Engine.builder()
            .source("orders", shop::orders)
            .access(AccessPolicy.packages("org.rql4j").maskNames("city"))
            .budgetCaps(Budgets.defaults().with(Budget.TIMEOUT_MS, 5_000).with(Budget.MAX_ROWS, 2))
            .build();
    QueryResult cities =
        engine.execute(
            "orders | select buyer.city", QueryOptions.defaults().withBudget(Budget.MAX_ROWS, 9));
    assertThat(cities.rows()).hasSize(2).asString().doesNotContain("Oslo");
    assertThat(Files.readString(Path.of("src/test/java/org/rql4j/ManualTest.java")))
        .containsIgnoringWhitespaces(block("security.md", "java").replaceAll("import .*", ""));
  }

  @Test
  void everyCodeHasItsRemedy() throws IOException {
    assertThat(Files.readString(DOCS.resolve("diagnostics.md")))
        .contains(Stream.of(Code.values()).map(code -> "| `" + code.text() + "` |").toList());
  }

  private static String block(String page, String language) throws IOException {
    Matcher block =
        Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(DOCS.resolve(page)));
    assertThat(block.find()).isTrue();
    return block.group(1);
  }
}
