package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.change.ChangePolicy;
import org.rql4j.module.HintStyle;

class AgentToolsTest {
  private static final String HEAVIER = "parcels | where id == 1 | set weight = weight + 1";

  private final Depot depot = new Depot();
  private final AgentTools tools = AgentTools.of(depot.engine().mutations(true).build());

  @Test
  @Tag("request.tools")
  void theMutationToolIsOfferedOnlyIfTheHostAllowsChanges() {
    AgentTools readOnly = AgentTools.of(depot.engine().build());
    assertThat(tools.list())
        .extracting(AgentTool::name)
        .containsExactly("rql-query", "rql-mutate", "rql-schema");
    assertThat(readOnly.list())
        .extracting(AgentTool::name)
        .containsExactly("rql-query", "rql-schema");
    assertThat(readOnly.call("rql-mutate", Map.of("query", HEAVIER), null).text())
        .startsWith("error permission-denied");
    assertThat(Depot.query(readOnly, HEAVIER) + readOnly.guide())
        .doesNotContain("rql-mutate", "## Changes");
    assertThat(weight()).isEqualTo(3);
  }

  @Test
  void definingTheToolsNamesTheSourcesWithoutReadingThem() {
    var reads = new ArrayList<String>();
    AgentTools lazy =
        AgentTools.of(Engine.builder().source("costly", () -> reads.add("read")).build());
    assertThat(lazy.list().get(0).description()).contains("Sources: costly.");
    assertThat(reads).isEmpty();
  }

  @Test
  void theReadToolPointsAChangeToTheMutationTool() {
    ToolResult refused = tools.call("rql-query", Map.of("query", HEAVIER), null);
    assertThat(refused.isError()).isTrue();
    assertThat(refused.text()).contains("permission-denied", "rql-mutate");
    assertThat(weight()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          {"query": "Q", "dryRun": true} -> did you mean dry_run?
          {"query": "Q", "dry_run": "true"} -> must be a boolean
          {"query": "Q", "dry_run": true, "dry_run": false} -> distinct keys
          {"query": "Q"} {} -> not one JSON object
          ["Q"] -> not one JSON object
          {"query": 7} -> must be a string
          {"query": null} -> is missing
          null -> is missing
          """)
  void argumentsThatDoNotFitChangeNothing(String json, String reason) {
    ToolResult refused = tools.call("rql-mutate", json.replace("Q", HEAVIER), null);
    assertThat(refused.isError()).isTrue();
    assertThat(refused.text())
        .contains(reason, "rql-mutate takes {query: string, dry_run?: boolean}");
    assertThat(weight()).isEqualTo(3);
  }

  @Test
  void undoAndRedoWalkTheHistory() {
    mutate(HEAVIER, false);
    assertThat(mutate("undo", true).isError()).isTrue();
    assertThat(weight()).isEqualTo(4);
    assertThat(mutate(" undo\n", false).text()).endsWith("Parcel#1|weight|4|3");
    assertThat(mutate("undo", false).isError()).isTrue();
    assertThat(mutate("redo", false).text()).endsWith("Parcel#1|weight|3|4");
  }

  @Test
  void aDryRunIsAppliedOnceAndOnlyToWhatItSaw() {
    String apply = offerOf(mutate(HEAVIER, true));
    String outdated = offerOf(mutate(HEAVIER, true));
    assertThat(weight()).isEqualTo(3);
    assertThat(mutate(apply, false).isError()).isFalse();
    assertThat(mutate(apply, false).isError()).isTrue();
    assertThat(mutate(outdated, false).text()).startsWith("error stale-ref");
    assertThat(weight()).isEqualTo(4);
  }

  @Test
  void aDryRunWithoutTargetsOffersNothingAndSaysWhy() {
    assertThat(mutate("parcels | where name == \"lamp\" | set weight = 1", true).text())
        .contains("did you mean Lamp?")
        .doesNotContain("apply");
  }

  @Test
  void aValueThatLacksItsQuotesGetsThemInTheHint() {
    assertThat(mutate("parcels | set status = SHIPPED", false).text()).contains("`\"SHIPPED\"`");
    assertThat(mutate("parcels | set name = Sofa", false).text()).contains("`\"Sofa\"`");
  }

  @Test
  void hooksLearnTheCaller() {
    var callers = new ArrayList<Object>();
    ChangePolicy audit =
        ChangePolicy.defaults().withCommitted(batch -> callers.add(batch.caller()));
    AgentTools audited = AgentTools.of(depot.engine().mutations(true).changes(audit).build());
    audited.call("rql-mutate", Map.of("query", HEAVIER), "ada");
    audited.call("rql-mutate", Map.of("query", "undo"), "ada");
    assertThat(callers).containsExactly("ada", "ada");
  }

  @Test
  void hintsNameNothingThatAToolCannotPass() {
    Engine engine =
        depot
            .engine()
            .mutations(true)
            .changes(ChangePolicy.defaults().withTargetLimit(2))
            .hints(HintStyle.defaults().withLimitArgument("--max"))
            .build();
    String refusal =
        AgentTools.of(engine)
            .call("rql-mutate", Map.of("query", "parcels | set weight = 1"), null)
            .text();
    assertThat(refusal)
        .contains("mutation-limit", "first 2")
        .doesNotContain("--max", "budgets", "raise");
  }

  @Test
  void theSchemaToolFailsOnlyForAnUnknownType() {
    assertThat(tools.call("rql-schema", "", null).text()).startsWith("sources:");
    assertThat(tools.call("rql-schema", Map.of("type", "status"), null))
        .isEqualTo(new ToolResult("enum Status: OPEN SHIPPED", false));
    assertThat(tools.call("rql-schema", Map.of("type", "Parcle"), null).isError()).isTrue();
  }

  @Test
  void aBusyHostIsAnErrorResult() {
    Engine refusing =
        depot
            .engine()
            .runOn(
                work -> {
                  throw new RejectedExecutionException("stopped");
                })
            .build();
    assertThat(AgentTools.of(refusing).call("rql-schema", Map.of(), null).isError()).isTrue();
  }

  @Test
  void theGuideHasExamplesThatRunOnEveryKindOfSource() {
    List<Object> sources =
        List.of(
            depot.parcels,
            depot.parcels.get(0),
            List.of(),
            List.of(1, 2),
            Map.of("a", 1),
            List.of(Map.entry("k", 1)),
            List.of(new Point(1, 2)));
    for (Object source : sources) {
      AgentTools over =
          AgentTools.of(Engine.builder().source("a.things", () -> source).mutations(true).build());
      String guide = over.guide();
      List<String> examples =
          guide
              .substring(guide.indexOf("```rql\n") + 7, guide.lastIndexOf("\n```"))
              .lines()
              .toList();
      assertThat(examples).hasSizeGreaterThanOrEqualTo(source == depot.parcels ? 3 : 1);
      for (String example : examples) {
        ToolResult result =
            over.call(
                example.contains("| set ") ? "rql-mutate" : "rql-query",
                Map.of("query", example),
                null);
        assertThat(result.isError() || result.text().startsWith("warning"))
            .as(example + "\n" + result.text())
            .isFalse();
      }
    }
  }

  @Test
  void theSkillFileHoldsTheGuideOfEachModule() {
    Engine engine =
        depot.engine().module(context -> context.addGuide("Depot", "Weights are in kg.")).build();
    assertThat(AgentTools.of(engine).skill())
        .startsWith("---\nname: rql\ndescription: ")
        .contains("- `parcels`: List<Parcel>")
        .endsWith("## Depot\n\nWeights are in kg.\n");
  }

  public record Point(int x, int y) {}

  private ToolResult mutate(String query, boolean dryRun) {
    return tools.call("rql-mutate", Map.of("query", query, "dry_run", dryRun), null);
  }

  private static String offerOf(ToolResult dryRun) {
    return dryRun.text().substring(dryRun.text().lastIndexOf("apply "));
  }

  private int weight() {
    return depot.parcels.get(0).weight;
  }
}
