package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.rql4j.result.QueryResult;

/** Runs the examples of the manual and of the agent's guide. */
class PagesTest {
  private static final Path ROOT = Path.of(System.getProperty("rql.root"));

  @RegisterExtension final Game game = new Game();

  private static List<String> blocks(String page, String language) {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private static QueryResult run(Game game, String query) {
    boolean changes = query.contains("| set ") || query.contains("| call ");
    return changes ? game.change(query) : Game.succeeded(game.rql.engine().execute(query));
  }

  @Test
  void theManualShowsRealOutput() throws IOException {
    List<String> transcripts = blocks(Files.readString(ROOT.resolve("docs/jme.md")), "text");
    assertThat(transcripts).isNotEmpty();
    for (String transcript : transcripts) {
      var real = new StringBuilder();
      for (String line : transcript.lines().filter(line -> line.startsWith("> ")).toList()) {
        real.append(line)
            .append('\n')
            .append(Game.text(run(game, line.substring(2))).strip())
            .append('\n');
      }
      assertThat(real.toString()).isEqualTo(transcript);
    }
  }

  @Test
  void theManualsSetUpIsThisCode() throws IOException {
    Game app = game;
    Path assets = game.folder;
    RqlAppState rql =
        RqlAppState.builder(app)
            .assetFolder(assets)
            .control(Game.Spin.class, Game.Spin::new)
            .engine(engine -> engine.mutations(true))
            .build();
    app.getStateManager().attach(rql);
    assertThat(rql.engine().mutationsEnabled()).isTrue();
    assertThat(rql.engine().modules()).allMatch(module -> module.failure() == null);

    String source =
        Files.readString(
            ROOT.resolve("integrations/jme/src/test/java/org/rql4j/jme/PagesTest.java"));
    assertThat(blocks(Files.readString(ROOT.resolve("docs/jme.md")), "java"))
        .singleElement()
        .satisfies(
            code ->
                assertThat(source.replace("Game.Spin", "Spin"))
                    .containsIgnoringWhitespaces(code.replaceAll("import .*", "")));
  }

  @Test
  void everyQueryOfTheGuideFindsSomething() {
    runGuide(game, "jMonkeyEngine");
  }

  static void runGuide(Game game, String topic) {
    String guide = game.rql.engine().guides().get(topic);
    runAll(game, guide);
  }

  /** Runs the examples under one heading of the manual. */
  static void runSection(Game game, String heading) throws IOException {
    String page = Files.readString(ROOT.resolve("docs/jme.md"));
    runAll(game, page.split("\n## " + heading + "\n")[1].split("\n## ")[0]);
  }

  private static void runAll(Game game, String page) {
    List<String> queries = blocks(page, "rql").stream().flatMap(String::lines).toList();
    assertThat(queries)
        .isNotEmpty()
        .allSatisfy(query -> assertThat(run(game, query).total()).as(query).isPositive());
  }
}
