package org.rql4j.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.json.PlanJson;
import org.rql4j.parser.QueryParser;
import org.rql4j.plan.QueryPlan;

/**
 * Runs the programs in the manual of 0.1.0, and opens the plans that it saved. The files are
 * frozen: if this test fails, mend the product and not them.
 *
 * <p>Each folder holds the code of one page, word for word, and what it prints. Where a page shows
 * only a few lines, a class {@code Main} supplies the variables that they use.
 */
class FirstReleaseTest {
  private static final Path MANUAL = Path.of("src/test/resources/manual-0.1.0").toAbsolutePath();
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir Path classes;

  @ParameterizedTest
  @CsvSource({
    "readme, Main",
    "getting-started, Orders",
    "adapters, game.Main",
    "modules, shop.Main",
    "changes, Main",
    "security, org.rql4j.example.Main",
    "tools, Main",
    "conformance, Main",
    "jvm, Main",
    "mcp, Main",
    "langchain4j, Main",
    "jme, Main",
    "spring-boot, library.Main",
    "plans, Main"
  })
  void aProgramPrintsWhatItDid(String page, String mainClass) throws Exception {
    compile(page, "--class-path", CLASS_PATH);
    String path = String.join(File.pathSeparator, classes.toString(), ".", CLASS_PATH);
    assertRuns(page, "--class-path", path, mainClass);
  }

  @Test
  void theModularProgramPrintsWhatItDid() throws Exception {
    String core = "rql-(contracts|parser|format|execution)(.target.classes|-[^/\\\\]+jar)";
    // Until the jars are packaged, the libraries that they bundle are modules of their own.
    String others = "(jackson-core|antlr4-runtime|slf4j-(api|nop)|asm|re2j|jspecify)-[\\d.]+jar";
    String libraries =
        Stream.of(CLASS_PATH.split(File.pathSeparator))
            .filter(entry -> entry.matches(".*[/\\\\](" + core + "|" + others + ")"))
            .collect(Collectors.joining(File.pathSeparator));
    compile("modules", "--module-path", libraries);
    String path = classes + File.pathSeparator + libraries;
    assertRuns("modules", "-p", path, "--add-modules", "ALL-MODULE-PATH", "-m", "shop/shop.Main");
  }

  /** Each line has a query from the manual and, after a tab, the plan that 0.1.0 wrote for it. */
  @Test
  void aSavedPlanOpensWhole() throws IOException {
    assertThat(Files.readAllLines(MANUAL.resolve("plans.tsv")))
        .isNotEmpty()
        .allSatisfy(
            line -> {
              String[] queryAndJson = line.split("\t");
              QueryPlan saved = PlanJson.decode(queryAndJson[1]);
              assertThat(PlanJson.encode(saved)).isEqualTo(queryAndJson[1]);
              assertThat(saved).isEqualTo(QueryParser.parse(queryAndJson[0]).plan());
            });
  }

  private void compile(String page, String pathOption, String path) throws IOException {
    var arguments =
        new ArrayList<>(List.of(pathOption, path, "-proc:none", "-d", classes.toString()));
    try (Stream<Path> files = Files.list(MANUAL.resolve(page))) {
      files
          .filter(file -> pathOption.equals("--module-path") || !file.endsWith("module-info.java"))
          .map(Path::toString)
          .filter(file -> file.endsWith(".java"))
          .forEach(arguments::add);
    }
    var messages = new StringWriter();
    var writer = new PrintWriter(messages);
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    int status = javac.run(writer, writer, arguments.toArray(String[]::new));
    assertThat(status).as("%s", messages).isZero();
  }

  private void assertRuns(String page, String... arguments) throws Exception {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Drql.root=" + System.getProperty("rql.root"));
    command.addAll(List.of(arguments));
    Path output = classes.resolve("output.txt");
    Path errors = classes.resolve("errors.txt");
    Process program =
        new ProcessBuilder(command)
            .directory(MANUAL.resolve(page).toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      boolean succeeded = program.waitFor(5, TimeUnit.MINUTES) && program.exitValue() == 0;
      assertThat(succeeded).as("%s", Files.readString(errors)).isTrue();
      assertThat(output).hasSameTextualContentAs(MANUAL.resolve(page).resolve("output.txt"));
    } finally {
      program.destroyForcibly();
    }
  }
}
