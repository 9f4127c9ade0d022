package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rql4j.Engine;
import org.rql4j.demo.DemoModule;
import org.rql4j.demo.world.World;
import org.rql4j.mcp.McpHttpServer;
import org.rql4j.tools.AgentTools;

class ToolCommandsTest {
  private static final String RENAME = "objects | where id == 2 | set name = 'Ada'";

  @TempDir Path folder;
  private final World world = World.generate(300, 42);
  private final Engine.Builder host = Engine.builder().module(new DemoModule(world));

  @Test
  void thePageShowsRealTranscripts() throws IOException {
    String page = Files.readString(Path.of(System.getProperty("rql.root"), "docs/repl.md"));
    String transcript = page.split("```rql-repl\n")[1].split("```")[0];
    Pattern typed = Pattern.compile("(?m)^(?:rql> |Apply\\? \\[y/N] )(.*\n)");
    String input =
        String.join("", typed.matcher(transcript).results().map(line -> line.group(1)).toList());
    assertThat(Outcome.withInput(input, "repl").success())
        .isEqualTo(typed.matcher(transcript).replaceAll("").strip());

    String json = "{\"query\": \"objects | where not active | count\"}";
    String answer = Outcome.of("run-tool", "rql-query", "--input", json).success();
    assertThat(page)
        .contains("$ ./rql run-tool rql-query --input '" + json + "'\n" + answer + "\n```");
  }

  @Test
  void runToolTellsAFailedCallFromWrongUse() {
    assertThat(Outcome.of("run-tool", "rql-query").failure(1)).contains("'query' is missing");
    assertThat(Outcome.of("run-tool", "rql-qury").failure(1))
        .contains("rql-query, rql-mutate, rql-schema");
    assertThat(Outcome.of("run-tool", "rql-query", "--input", "objects").failure(2))
        .contains("one JSON object");
    assertThat(Outcome.of("run-tool", "rql-schema", "--url", "7777").failure(2))
        .contains("--url must be like");
    assertThat(Outcome.of("mcp", "--http", "70000").failure(2)).contains("port");
    assertThat(Outcome.of("mcp", "--json", "-").failure(2)).contains("standard input");
  }

  @Test
  void aFileChangesOnlyWithSaveAndConsent() throws IOException {
    String file = Files.writeString(folder.resolve("a.json"), "[{\"n\": 1}]").toString();
    String change = "data | set n = n + 1";
    String json = "{\"query\": \"" + change + "\"}";
    assertThat(Outcome.of("run-tool", "rql-mutate", "--input", json, "--json", file).failure(2))
        .contains("--save");
    assertThat(Outcome.withInput(change, "repl", "--json", file).out()).contains("--save");
    assertThat(
            Outcome.withInput(change + "\nno\n" + change, "repl", "--json", file, "--save", file)
                .success())
        .endsWith("Nothing changed.");
    assertThat(Path.of(file)).hasContent("[{\"n\": 1}]");

    Outcome.withInput(
            change + "\ny\n" + change + "\ny\n:undo", "repl", "--json", file, "--save", file)
        .success();
    Outcome.withInput(
            json, "run-tool", "rql-mutate", "--input", "-", "--json", file, "--save", file)
        .success();
    assertThat(Outcome.of("query", "data | sum n", "--json", file).success()).isEqualTo("3");
  }

  @Test
  void theReplAndRunToolReachARunningHost() {
    try (McpHttpServer server = McpHttpServer.builder(host.mutations(true).build()).start()) {
      String url = "--url=" + server.url();
      String token = "--token=" + server.token();
      Outcome.withInput(RENAME + "\ny\n", "repl", url, token).success();
      assertThat(world.find(2).getName()).isEqualTo("Ada");
      Outcome.of("run-tool", "rql-mutate", "--input", "{\"query\": \"undo\"}", url, token)
          .success();
      assertThat(world.find(2).getName()).isEqualTo("Player");

      assertThat(Outcome.of("skill", "-", url, token).success()).contains("## The demo world");
      assertThat(Outcome.of("repl", url, "--token=wrong").failure(2)).contains("RQL_TOKEN");
      assertThat(Outcome.of("repl", url, token, "--size=400").failure(2))
          .contains("--size is for local data");
      assertThat(Outcome.of("repl", url, token, "--max-rows=4").failure(2))
          .contains("--max-rows is for local data");
    }
  }

  @Test
  void queryMutateAndSchemaReachARunningHost() {
    try (McpHttpServer server = McpHttpServer.builder(host.mutations(true).build()).start()) {
      String url = "--url=" + server.url();
      String token = "--token=" + server.token();
      assertThat(Outcome.of("mutate", RENAME, "--dry-run", url, token).success())
          .startsWith("DRY RUN");
      assertThat(Outcome.of("query", RENAME, url, token).failure(1)).contains("permission-denied");
      assertThat(world.find(2).getName()).isEqualTo("Player");

      Outcome.of("mutate", RENAME, url, token).success();
      String count = "objects | where name == 'Ada' | count";
      assertThat(Outcome.of("query", count, url, token).success()).isEqualTo("1");
      String plan = Outcome.of("plan", count).success();
      assertThat(Outcome.withInput(plan, "query", "--plan=-", url, token).success()).isEqualTo("1");
      Outcome.of("mutate", "undo", url, token).success();
      assertThat(world.find(2).getName()).isEqualTo("Player");

      assertThat(Outcome.of("schema", "Player", url, token).success()).contains("gold long");
      assertThat(Outcome.of("schema", "Playr", url, token).failure(1)).contains("Player");
      assertThat(Outcome.of("query", count, "--format=json", url, token).failure(2))
          .contains("--format json");
      assertThat(Outcome.of("mutate", RENAME, "--max-targets=99", url, token).failure(2))
          .contains("--max-targets");
    }
  }

  @Test
  void aReadOnlyHostStaysSo() {
    try (McpHttpServer server = McpHttpServer.builder(host.build()).start()) {
      Outcome outcome =
          Outcome.withInput(RENAME, "repl", "--url=" + server.url(), "--token=" + server.token());
      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.out()).contains("read-only");
    }
  }

  @Test
  void aSkillFileIsReplacedOnlyOnRequest() throws IOException {
    Path shop = Files.createDirectory(folder.resolve("shop"));
    Path skill = Files.writeString(shop.resolve("SKILL.md"), "mine");
    assertThat(Outcome.of("skill", shop.toString()).failure(2)).contains("--force");
    assertThat(skill).hasContent("mine");
    Outcome.of("skill", skill.toString(), "--force").success();
    assertThat(skill).content().startsWith("---\nname: shop\n");
  }

  @Test
  void aSkillIsNamedAfterItsFolder() {
    Outcome.of("skill", folder + "/2027/").success();
    assertThat(folder.resolve("2027/SKILL.md")).content().startsWith("---\nname: \"2027\"\n");
    assertThat(Outcome.of("skill", folder + "/My Shop/").failure(2)).contains("lower-case");
    assertThat(folder.resolve("My Shop")).doesNotExist();
  }

  @Test
  void theExamplesInTheGuideRunOnTheDemoWorld() {
    AgentTools tools = AgentTools.of(host.mutations(true).build());
    List<String> examples = tools.guide().split("```rql\n")[1].split("```")[0].lines().toList();
    assertThat(examples).hasSize(3);
    for (String example : examples) {
      String tool = example.contains("| set") ? AgentTools.MUTATE : AgentTools.QUERY;
      assertThat(tools.call(tool, Map.of("query", example), null).text())
          .containsPattern("^[1-9]\\d* result");
    }
  }

  @Test
  void tablesAlignAroundQuotedBarsAndWideCharacters() {
    assertThat(AlignedTables.of("3 results\nname|n\n\"a|b\"|10\n日本|2\n5\" nail|null\nnote: x"))
        .isEqualTo(
            """
            3 results
            name    |    n
            "a|b"   |   10
            日本    |    2
            5" nail | null
            note: x""");
  }
}
