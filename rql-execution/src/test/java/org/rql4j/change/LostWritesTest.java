package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.DRY;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.failure;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;
import org.rql4j.module.HostFunction;

/** A write into a copy is refused, however the query came by it. */
class LostWritesTest {
  public static final class Label {
    public String text = "old";
    public List<String> lines = new ArrayList<>(List.of("old"));
  }

  public static final class Depot {
    public final Map<String, Integer> stock = new HashMap<>(Map.of("a", 1));
    public final List<Map<String, Integer>> rows = List.of(new HashMap<>(Map.of("a", 0)), stock);

    public Map<String, Integer> getSnapshot() {
      return new HashMap<>(stock);
    }

    public List<Map<String, Integer>> getReports() {
      return List.of(getSnapshot());
    }

    public Label getLabel() {
      return new Label();
    }
  }

  private final Depot depot = new Depot();
  private final Label label = new Label();
  private final AtomicInteger hits = new AtomicInteger();
  private final int[] slots = {1};
  private final Engine engine =
      over("depot", depot)
          .source("stock", () -> depot.stock)
          .source("snapshot", depot::getSnapshot)
          .source("reports", () -> depot.getReports().stream())
          .source(
              "deep", () -> Map.of("slots", slots.clone(), "lines", new ArrayList<>(label.lines)))
          .source("shallow", () -> Map.of("slots", slots, "label", label, "hits", hits))
          .source("json", () -> JsonNodeFactory.instance.objectNode().put("a", 1))
          .function(HostFunction.of("counted", call -> depot.getSnapshot()))
          .function(HostFunction.of("held", call -> depot.stock))
          .build();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "snapshot | set value = 2",
        "snapshot | where value == 1 | first 1 | set value = 2",
        "counted() | set value = 2",
        "[counted()] | set a = 2",
        "reports | set a = 2",
        "json | set value = 2",
        "depot.snapshot | set value = 2",
        "depot.reports | set b = 2",
        "depot | get reports | set a = 2",
        "depot | get reports | get $ | set value = 2",
        "depot | get coalesce(snapshot, stock) | set value = 2",
        "depot | get counted() | set value = 2",
        "depot | select snapshot, stock | get snapshot | set value = 2",
        "deep | where key == 'slots' | set value[0] = 2",
        "deep | where key == 'lines' | set value[0] = 'new'"
      })
  void aWriteIntoACopyIsRefusedInADryRunToo(String query) {
    assertThat(failure(engine.execute(query, DRY))).contains("the map is a copy");
    assertThat(refusal(engine, query)).contains("invalid-plan", "the map is a copy");
    assertThat(engine.history().undoSteps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stock | set value = 2",
        "held() | set value = 2",
        "[held()] | set a = 2",
        "depot.rows | where a == 1 | set a = 2",
        "depot | get rows | sort a desc | first 1 | set a = 2",
        "depot | get coalesce(stock, snapshot) | set value = 2",
        "depot | select snapshot, stock | get stock | set value = 2"
      })
  void theSameWaysReachALiveMap(String query) {
    change(engine, query);
    assertThat(depot.stock).isEqualTo(Map.of("a", 2));
  }

  @Test
  void aSourceThatFailsOnTheSecondReadingSaysSo() {
    var once = new ArrayList<>(List.of(depot.stock));
    Engine drained = over("depot", depot).source("once", () -> once.remove(0)).build();
    assertThat(refusal(drained, "once | set value = 2"))
        .contains("getter-threw", "query was rerun");
    assertThat(depot.stock).containsEntry("a", 1);
  }

  @Test
  void whatACopyOnlyRefersToIsStillWritten() {
    change(engine, "shallow | where key == 'slots' | set value[0] = 2");
    change(engine, "shallow | where key == 'label' | set text = 'new'");
    change(engine, "shallow | where key == 'hits' | set value = 3");
    assertThat(List.of(slots[0], label.text, hits.get())).containsExactly(2, "new", 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"label.text", "label.lines[0]"})
  void aWriteIntoAGettersCopyOfAnObjectFailsTheRequest(String path) {
    assertThat(refusal(engine, "depot | set stock.a = 2, " + path + " = 'new'"))
        .contains("had no effect", "every assignment was taken back");
    assertThat(depot.stock).containsEntry("a", 1);
  }
}
