package org.rql4j.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.cli.RunningProgram.Outcome;

/** Runs the commands of the recipes and the README on the files in docs/examples. */
class RecipesPageTest {
  /** A command after "$ " and its output, or a command for the store whose output is not shown. */
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^\\$ (\\./rql .+)\n(?:(?!```|\\$ ).*\n)*|^(\\./rql .* 4711 .+)\n");

  private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");

  /** The page with the real outputs goes to target/, to be copied when they have changed. */
  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/recipes.md"})
  void aPageShowsWhatItsCommandsPrint(String name) throws IOException {
    Path page = Programs.ROOT.resolve(name);
    String shown = Files.readString(page);
    String program = Programs.ROOT.resolve("docs/examples/Store.java").toString();
    String real;
    try (var store = new RunningProgram(Programs.OWN_JDK, "-XX:TieredStopAtLevel=1", program)) {
      real =
          EXAMPLE
              .matcher(shown)
              .replaceAll(
                  example -> {
                    if (example.group(1) == null) {
                      assertThat(run(example.group(2), store)).doesNotContain("warning ", "error(");
                      return "$0";
                    }
                    return "\\$ $1\n" + Matcher.quoteReplacement(run(example.group(1), store));
                  });
    }
    Files.writeString(Path.of("target").resolve(page.getFileName()), real);
    assertThat(shown).containsPattern(EXAMPLE);
    assertThat(withoutPauseLengths(shown)).isEqualTo(withoutPauseLengths(real));
  }

  private static String run(String command, RunningProgram store) {
    String[] arguments =
        WORD.matcher(command)
            .results()
            .skip(1)
            .map(word -> requireNonNullElse(word.group(1), word.group()))
            .map(word -> word.equals("4711") ? store.pid : word)
            .map(word -> word.startsWith("docs/") ? Programs.ROOT.resolve(word).toString() : word)
            .toArray(String[]::new);
    Outcome outcome = RunningProgram.run("", arguments);
    assertThat(outcome.status()).as("%s%n%s", command, outcome.text()).isZero();
    return outcome.text();
  }

  private static String withoutPauseLengths(String page) {
    return page.replaceAll("(note: paused the program) .*", "$1");
  }
}
