package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.scene.Node;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.rql4j.access.AccessPolicy;

class ReadingTest {
  @RegisterExtension final Game game = new Game();

  public static class Door extends Node {
    public boolean active;

    public Door() {
      super("Door");
    }
  }

  @Test
  void sourcesShowTheScene() {
    assertThat(game.rows("objects | select path transform.position"))
        .containsExactly(
            "/Root Node|(0, 0, 0)",
            "/Root Node/Level|(10, 0, 0)",
            "/Root Node/Level/Crate|(11, 0, 0)",
            "/Root Node/Level/Enemy|(10, 0, 0)",
            "/Gui Node|(0, 0, 0)");
    assertThat(game.rows("roots | recurse children | where components.count() == 1 | select name"))
        .contains("Level", "Enemy");
    assertThat(
            game.rows("scenes | first 1 | select roots[0].name camera.location round(camera.fov)"))
        .containsExactly("Root Node|(0, 0, 10)|45");
    assertThat(
            game.rows(
                "objects | get components | where $ is Light and intensity > 1 | select spatial.name intensity color"))
        .containsExactly("Level|2|(2, 1, 0, 1)");
    assertThat(game.rows("shaders | first 1 | select name parameters.Color"))
        .containsExactly("Unshaded|Vector4");
    assertThat(game.rows("componentTypes | where kind == \"control\" | select name"))
        .startsWith("Spin", "BillboardControl");
    assertThat(
            game.rows(
                "jme.find(\"Crate\") | select mesh.triangleCount bounds.center bounds.size userData.hp material.properties[\"Color\"]"))
        .containsExactly("12|(11, 0, 0)|(1, 1, 1)|10|(1, 0, 0, 1)");
  }

  @Test
  void consoleAndProfilerComeAlong() {
    game.run(() -> Logger.getLogger("game").severe("out of ammo"));
    assertThat(
            game.rows(
                "console | where logType == \"Error\" | sort sequence desc | first 5 | select message"))
        .containsExactly("out of ammo");
    assertThat(game.value("profiler | count")).isEqualTo(1L);
  }

  @Test
  void everyPathFindsItsOwnSpatial() {
    game.run(
        () ->
            Stream.of("Crate", null, null, "a/b")
                .forEach(name -> game.level.attachChild(new Node(name))));
    assertThat(game.rows("jme.find(\"Level\") | get children | select path"))
        .containsExactly(
            "/Root Node/Level/Crate[0]",
            "/Root Node/Level/Enemy",
            "/Root Node/Level/Crate[1]",
            "/Root Node/Level/[0]",
            "/Root Node/Level/[1]",
            "/Root Node/Level/a/b");
    assertThat(game.value("objects | where jme.find(path) == $ | count"))
        .isEqualTo(game.value("objects | count"));
    assertThat(game.rows("jme.find(\"Level/Crate[0]\") | select $type"))
        .containsExactly("Geometry");
    assertThat(Game.text(game.rql.engine().execute("jme.find(\"Crate\")")))
        .contains("2 spatials match", "Crate[1]");
  }

  @Test
  void aSpatialThatTheGameRemovedReadsAsNull() {
    game.run(() -> game.spin.target = game.crate);
    String ref = game.rows("jme.find(\"Crate\") | select $ref").get(0);
    game.run(() -> game.rql.select(List.of(game.crate, game.enemy)));
    game.run(game.crate::removeFromParent);
    assertThat(game.value("objects | get components | where $ is Spin and target == null | count"))
        .isEqualTo(1L);
    assertThat(game.rows("selection | select name")).containsExactly("Enemy");
    assertThat(game.refusal("ref(\"" + ref + "\") | set name = \"x\"")).contains("stale-ref");
  }

  @Test
  void aSubclassKeepsItsOwnMember() {
    game.run(() -> game.level.attachChild(new Door()));
    assertThat(game.rows("objects | where not active | select name")).containsExactly("Door");
  }

  @Test
  void aWorldPositionIsRightUnderManyStaleParents() {
    Object position =
        game.get(
            () -> {
              Node parent = game.level;
              for (int depth = 1; depth <= 50; depth++) {
                var child = new Node("n" + depth);
                child.move(0, 1, 0);
                parent.attachChild(child);
                parent = child;
              }
              return game.rows("jme.find(\"n50\") | select transform.position bounds.center");
            });
    assertThat(position).isEqualTo(List.of("(10, 50, 0)|(10, 50, 0)"));
  }

  @Test
  void tenThousandSpatialsAreFilteredWithinTheDefaultBudgets() {
    game.run(
        () ->
            IntStream.range(0, 10_000)
                .forEach(i -> game.enemy.attachChild(new Node("Minion").move(0, i, 0))));
    assertThat(
            game.value(
                "objects | where name == \"Minion\" and active and transform.position.y >= 9990 | count"))
        .isEqualTo(10L);
    assertThat(game.value("objects | where path ends-with \"999]\" | count")).isEqualTo(10L);
  }

  @Test
  void aNarrowedPolicyStillShowsTheScene() throws Exception {
    Game narrow = game.successor();
    narrow.launch(engine -> engine.access(AccessPolicy.packages("com.example")));
    try {
      assertThat(
              narrow.rows(
                  "jme.find(\"Crate\") | select name transform.position.x bounds.size material.properties.Color.r"))
          .containsExactly("Crate|11|(1, 1, 1)|1");
      assertThat(Game.text(narrow.rql.engine().execute("objects | get components | select speed")))
          .contains("no member 'speed'");
    } finally {
      narrow.afterEach(null);
    }
  }
}
