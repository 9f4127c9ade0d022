package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;

class SilentSlipsTest {
  private final Depot depot = new Depot();
  private final Engine engine = depot.engine().build();
  private final AgentTools tools = AgentTools.of(engine);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          status == "Shiped" -> did you mean SHIPPED?
          status != "lost" -> entries: OPEN, SHIPPED
          status in ["OPEN", "Shiped"] -> did you mean SHIPPED?
          status matches "^O" -> write `("" + status) matches "^O"`
          weight > "5" or id == 1 -> write `weight > 5`
          name == 5 -> write `name == "5"`
          name == ["Lamp"] -> write `name in ["Lamp"]`
          due < "1 March" -> in the form of "2027-03-01"
          tags == "Fragile" -> write `tags contains "Fragile"`
          tags starts-with "F" -> write `tags.any($ starts-with "F")`
          tags contains "fragile" -> did you mean Fragile?
          notes.color == "red" -> did you mean colour?
          notes["size"] > 1 -> keys: colour
          weight > 1 and name == "Lmap" -> did you mean Lamp?
          name == "*amp" -> write `name ends-with "amp"`
          """)
  void theToolsExplainWhatTheEnginePassesOver(String condition, String hint) {
    String query = "parcels | where " + condition + " | select id";
    assertThat(engine.execute(query).diagnostics()).isEmpty();
    assertThat(Depot.query(tools, query))
        .startsWith("warning ")
        .containsOnlyOnce("warning ")
        .contains(hint);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "weight > 100",
        "status == \"open\" and weight > 100",
        "name == \"Lamp\" and weight > 100",
        "due < \"2020-01-01\"",
        "has(notes.size)",
        "sqrt(-weight) > 1",
        "name == null"
      })
  void anAnswerThatIsRightlyEmptyHasNoWarning(String condition) {
    assertThat(Depot.query(tools, "parcels | where " + condition)).isEqualTo("0 results");
  }

  @Test
  void aHintListsNoSecret() {
    assertThat(Depot.query(tools, "parcels | where accessToken == \"hunter\""))
        .doesNotContain("hunter2");
    var urls = List.of(Map.of("url", "https://ada:hunter2@db.example/x"), Map.of("url", "none"));
    AgentTools overUrls = AgentTools.of(Engine.builder().source("xs", () -> urls).build());
    assertThat(Depot.query(overUrls, "xs | where url == \"https\"")).doesNotContain("hunter2");
  }

  @Test
  void compiledLoopsExplainToo() {
    IntStream.range(4, 50_000)
        .forEach(id -> depot.parcels.add(new Depot.Parcel(id, "Box", Depot.Status.OPEN, 1)));
    for (int run = 0; run < 5; run++) {
      assertThat(Depot.query(tools, "parcels | where status == \"Opne\" | count"))
          .contains("did you mean OPEN?");
      assertThat(Depot.query(tools, "parcels | where weight == true | count"))
          .contains("type-mismatch");
    }
  }
}
