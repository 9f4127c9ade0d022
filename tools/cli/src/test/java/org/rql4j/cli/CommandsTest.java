package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  @Test
  void aPlanRunsAsItsTextDoes() {
    String plan = Outcome.of("plan", "roots | select name").success();
    assertThat(Outcome.withInput(plan, "query", "--plan", "-").success())
        .isEqualTo(Outcome.withInput("\uFEFFroots | select name\r\n", "query", "-").success())
        .contains("Player");
  }

  @Test
  void planPrintsALineForEachStatement() {
    assertThat(Outcome.of("plan", "a | count; b").success().lines()).hasSize(2);
  }

  @Test
  void aRequestCarriesItsOwnOptions() {
    assertThat(
            Outcome.withInput(
                    "{\"text\": \"roots | first 1 | set tag = 'x'\", \"options\": {\"allowMutation\": true, \"dryRun\": true}}",
                    "request",
                    "-",
                    "--format",
                    "json")
                .success())
        .contains("\"dryRun\":true");
  }

  @Test
  void aMalformedPlanIsAFailedQuery() {
    assertThat(Outcome.withInput("{\"rql\":", "query", "--plan", "-").failure(Rql.FAILED))
        .startsWith("error invalid-plan");
  }

  @Test
  void theCaretIsUnderThePlaceOnItsOwnLine() {
    assertThat(
            Outcome.of("query", "objects\n| where name == \"名\" | cuont\n| first 1")
                .failure(Rql.FAILED))
        .endsWith("  | where name == \"名\" | cuont\n" + " ".repeat(25) + "^^^^^\n");
  }

  @Test
  void theCaretOfALongLineStaysInView() {
    String error =
        Outcome.of("query", "objects" + " | skip 0".repeat(20) + " | cuont").failure(Rql.FAILED);
    List<String> lines = error.lines().toList();
    assertThat(lines.get(1)).hasSizeLessThan(80);
    assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf("cuont"));
  }

  @Test
  void oneFailedStatementFailsTheCommand() {
    Outcome outcome = Outcome.of("query", "roots | count; roots | cuont");
    assertThat(outcome.status()).isEqualTo(Rql.FAILED);
    assertThat(outcome.err()).isEqualTo("  roots | cuont\n          ^^^^^\n");
  }

  @Test
  void anErrorInJsonIsTheResult() {
    Outcome outcome = Outcome.of("query", "--format", "json", "nothing");
    assertThat(outcome.status()).isEqualTo(Rql.FAILED);
    assertThat(outcome.out()).startsWith("{").contains("unknown-source").hasLineCount(1);
  }

  @Test
  void queryNeverChangesAnything() {
    assertThat(Outcome.of("query", "roots | set active = false").failure(Rql.FAILED))
        .contains("permission-denied");
  }

  @Test
  void anUnknownTypeFails() {
    assertThat(Outcome.of("schema", "Enemi").failure(Rql.FAILED)).contains("unknown-type", "Enemy");
  }

  @Test
  void theDefaultBudgetsGrowWithTheData() {
    String many = "[" + "1,".repeat(1_000_000) + "1]";
    assertThat(
            Outcome.withInput(many, "query", "--json", "-", "data | where $ > 0 | count").success())
        .isEqualTo("1000001");
  }

  @Test
  void aBudgetsHintNamesTheOption() {
    assertThat(
            Outcome.of("query", "--max-visited", "5", "objects | where active | count")
                .failure(Rql.FAILED))
        .contains("raise --max-visited");
  }

  @Test
  void aWarningsHintNamesTheOptionInEveryStatement() {
    String walk = "roots | recurse children | count";
    for (String request : new String[] {walk, "roots | count; " + walk}) {
      assertThat(Outcome.of("query", "--max-depth", "1", request).success())
          .contains("raise --max-depth");
    }
  }

  @Test
  void askingForMoreRowsIsEnoughToGetThem() {
    assertThat(
            Outcome.of(
                    "query",
                    "--size",
                    "5000",
                    "--max-rows",
                    "5000",
                    "objects | select name transform.position")
                .success())
        .hasLineCount(5002);
  }

  @Test
  void theTargetLimitHasNoCeiling() {
    assertThat(
            Outcome.of(
                    "mutate",
                    "--size",
                    "1500",
                    "--max-targets",
                    "1500",
                    "objects | set tag = \"x\"")
                .success())
        .contains("1500");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "query; QUERY",
        "qurey; rql query",
        "query roots --size 5; from 300",
        "query roots --max-depth 0; --max-depth must be at least 1",
        "query roots --format xml; --format",
        "query roots --json - --seed 1; demo world",
        "query - --json -; only once",
        "query data --json no/such.json; no such file",
        "mutate roots --save x.json; demo world",
        "query data --json - --save x.json; changes nothing",
        "query \uFFFD; UTF-8"
      })
  void wrongArgumentsNameTheCause(String arguments, String cause) {
    assertThat(Outcome.of(arguments.split(" ")).failure(Rql.UNUSABLE))
        .startsWith("rql: ")
        .contains(cause);
  }
}
