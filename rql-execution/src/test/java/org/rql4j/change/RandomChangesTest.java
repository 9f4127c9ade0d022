package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.DRY;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.failure;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;

/** Seeded properties of random requests on random graphs. */
class RandomChangesTest {
  private static final int SEEDS = Integer.getInteger("rql.seeds", 40);
  private static final List<String> STREAMS =
      List.of(
          "x",
          "x | where level > 1",
          "x | get peer",
          "x | sort level desc | first 2",
          "x | recurse peer");
  private static final List<String> ASSIGNMENTS =
      List.of(
          "level = level + #",
          "peer.level = $index",
          "peer = peer.peer",
          "shape.at.x = #",
          "shape.at.y = shape.at.x",
          "peer.shape.marks[1] = #",
          "shape = {at: {x: #}, marks: [1, #]}",
          "shape.at = peer.shape.at",
          "tags[0] = 't#'",
          "peer.tags[-1] = 'p#'",
          "tags = append(peer.tags, 'n#')",
          "stock.pen = #",
          "peer.stock['k#'] = level",
          "spots.home.y = #",
          "spots.away = {x: #}",
          "hits = hits + #",
          "cells[1] = #");

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String request(Random random) {
    var statements = new StringJoiner("; ");
    for (int s = random.nextInt(3); s >= 0; s--) {
      var assignments = new StringJoiner(", ");
      for (int a = random.nextInt(4); a >= 0; a--) {
        assignments.add(
            pick(random, ASSIGNMENTS).replace("#", Integer.toString(random.nextInt(9))));
      }
      String stage =
          random.nextInt(8) == 0 ? " | get stock | set value = value + 1" : " | set " + assignments;
      statements.add(pick(random, STREAMS) + stage);
    }
    return statements.toString();
  }

  private final AtomicReference<RandomGraph> graph = new AtomicReference<>();
  private final Engine engine =
      over("none", 0)
          .source("x", () -> graph.get().nodes)
          .changes(ChangePolicy.defaults().withTargetLimit(100))
          .build();

  private RandomGraph fresh(long seed) {
    graph.set(new RandomGraph(seed));
    engine.history().clear();
    return graph.get();
  }

  @Test
  void aFailureAtAnyWriteLeavesTheGraphAsItWas() {
    int injected = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      String request = request(new Random(seed));
      RandomGraph sound = fresh(seed);
      String before = sound.snapshot();
      change(engine, request);
      for (int write = 1; write <= sound.writes; write++, injected++) {
        RandomGraph failing = fresh(seed);
        failing.failAt = write;
        failing.failLate = (seed + write) % 2 == 0;
        assertThat(refusal(engine, request))
            .as(request)
            .contains("injected", "every assignment was taken back");
        assertThat(failing.snapshot())
            .as("seed %s, write %s: %s", seed, write, request)
            .isEqualTo(before);
      }
    }
    assertThat(injected).isGreaterThan(SEEDS * 3);
  }

  @Test
  void undoAndRedoPassThroughEveryEarlierState() {
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      RandomGraph world = fresh(seed);
      var states = new ArrayList<>(List.of(world.snapshot()));
      for (int i = 0; i < 4; i++) {
        change(engine, request(random));
        if (engine.history().undoSteps().size() == states.size()) {
          states.add(world.snapshot());
        }
      }
      for (int i = states.size() - 2; i >= 0; i--) {
        world.failAt = world.writes + 1 + random.nextInt(6);
        if (!engine.history().undo().ok()) {
          assertThat(world.snapshot())
              .as("seed %s, failed undo", seed)
              .isEqualTo(states.get(i + 1));
          assertThat(text(engine.history().undo())).as("seed %s", seed).doesNotContain("error");
        }
        assertThat(world.snapshot()).as("seed %s, undo", seed).isEqualTo(states.get(i));
      }
      world.failAt = 0;
      for (String state : states.subList(1, states.size())) {
        assertThat(text(engine.history().redo())).as("seed %s", seed).doesNotContain("error");
        assertThat(world.snapshot()).as("seed %s, redo", seed).isEqualTo(state);
      }
    }
  }

  @Test
  void neitherADryRunNorAReadRequestCallsASetterOrAMethod() {
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      RandomGraph world = fresh(seed);
      String before = world.snapshot();
      for (String request : List.of(request(random), pick(random, STREAMS) + " | call poke")) {
        assertThat(engine.execute(request, DRY).ok()).as(request).isTrue();
        assertThat(failure(engine.execute(request))).contains("permission-denied");
      }
      for (String read :
          List.of(
              "select poke",
              "select p=(poke())",
              "where $.poke() > 0",
              "select l=(setLevel(1))",
              "recurse",
              "describe")) {
        engine.execute(pick(random, STREAMS) + " | " + read);
      }
      assertThat(world.writes + world.calls).isZero();
      assertThat(world.snapshot()).isEqualTo(before);
    }
  }
}
