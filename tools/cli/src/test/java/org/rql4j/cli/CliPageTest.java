package org.rql4j.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/cli.md. The first {@code cat} of a file creates it. */
class CliPageTest {
  private static final Pattern BLOCK = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);
  private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");

  @TempDir Path folder;

  @Test
  void everyExampleShowsItsRealOutput() throws IOException {
    String page = Files.readString(Path.of(System.getProperty("rql.root"), "docs", "cli.md"));
    var shown = new StringBuilder();
    var real = new StringBuilder();
    for (String block : BLOCK.matcher(page).results().map(match -> match.group(1)).toList()) {
      shown.append(block);
      for (String example : block.split("(?m)(?=^\\$ )")) {
        String[] commandAndOutput = example.split("\n", 2);
        real.append(commandAndOutput[0])
            .append('\n')
            .append(run(commandAndOutput[0], commandAndOutput[1]));
      }
    }
    assertThat(real.toString()).isNotEmpty().isEqualTo(shown.toString());
  }

  @Test
  void theReadmesFirstCommandPrintsWhatItShows() throws IOException {
    String readme = Files.readString(Path.of(System.getProperty("rql.root"), "README.md"));
    String command =
        readme.lines().filter(line -> line.startsWith("./rql")).findFirst().orElseThrow();
    assertThat(readme).contains("```text\n" + run("$ " + command, "") + "```");
  }

  private String run(String command, String shown) throws IOException {
    List<String> words =
        WORD.matcher(command)
            .results()
            .map(word -> requireNonNullElse(word.group(1), word.group()))
            .map(word -> word.matches("\\w+\\.jsonl?") ? folder.resolve(word).toString() : word)
            .toList();
    if (words.get(1).equals("cat")) {
      Path file = Path.of(words.get(2));
      return Files.readString(Files.exists(file) ? file : Files.writeString(file, shown));
    }
    Outcome outcome = Outcome.of(words.stream().skip(2).toArray(String[]::new));
    return outcome.out() + outcome.err();
  }
}
