package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.AmbientLight;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EditorTest {
  @RegisterExtension final Game game = new Game();

  @Test
  void everyEditIsUndoneAndRedone() {
    game.run(() -> game.level.addLight(new AmbientLight()));
    game.change("editor | call save(\"Models/Level.j3o\", \"Level\")");
    for (String edit :
        List.of(
            "editor | call create(\"Ball\", \"Level\", \"Sphere\")",
            "range(0, 3) | call editor.create(\"Empty\" + $)",
            "editor | call clone(\"Enemy\")",
            "editor | call reparent(\"Crate\", \"Root Node\")",
            "objects | where parent.name == \"Level\" or name == \"Level\" | call editor.destroy($)",
            "editor | call loadModel(\"Models/Level.j3o\", \"Enemy\")",
            "jme.find(\"Enemy\") | call addComponent(\"SpotLight\")",
            "editor | call addComponent(\"Crate\", \"Spin\")",
            "objects | get components | where $ is PointLight or $ is Spin | call editor.removeComponent($)")) {
      byte[] before = game.bytes();
      game.change(edit);
      byte[] after = game.bytes();
      assertThat(after).as(edit).isNotEqualTo(before);
      game.undo();
      assertThat(game.bytes()).as(edit).isEqualTo(before);
      game.change("editor | call redo()");
      assertThat(game.bytes()).as(edit).isEqualTo(after);
      game.undo();
    }
  }

  @Test
  void aReparentedSpatialStaysWhereItIsUnlessTold() {
    game.change("jme.find(\"Enemy\") | set transform.rotation.y = 90, transform.scale = [2, 2, 2]");
    game.change("editor | call reparent(\"Crate\", \"Enemy\")");
    assertThat(
            game.rows(
                "jme.find(\"Enemy/Crate\") | select transform.position transform.rotation transform.scale"))
        .containsExactly("(11, 0, 0)|(0, 0, 0)|(1, 1, 1)");
    game.change("editor | call reparent(\"Crate\", \"Root Node\", false)");
    assertThat(game.rows("jme.find(\"Crate\") | select transform.position"))
        .containsExactly("(0, 0, 0.5)");
  }

  @Test
  void aCloneHasItsOwnMaterialAndPlace() {
    game.change("editor | call clone({spatial: \"Crate\", name: \"Twin\"})");
    game.change(
        "jme.find(\"Twin\") | set material.properties.Color = \"#0000ff\", transform.position.x = 0");
    assertThat(
            game.rows(
                "objects | where $ is Geometry | select path transform.position material.properties.Color"))
        .containsExactly(
            "/Root Node/Level/Crate|(11, 0, 0)|(1, 0, 0, 1)",
            "/Root Node/Level/Twin|(0, 0, 0)|(0, 0, 1, 1)");
  }

  @Test
  void aDestroyedSpatialAndItsComponentsAreStaleUntilUndo() {
    List<String> refs =
        new ArrayList<>(game.rows("objects | where name in [\"Level\", \"Crate\"] | select $ref"));
    refs.addAll(
        game.rows("objects | get components | where not $ is DirectionalLight | select $ref"));
    game.change("editor | call destroy(\"Level\")");
    assertThat(refs)
        .hasSize(4)
        .allSatisfy(
            ref ->
                assertThat(Game.text(game.rql.engine().execute("ref(\"" + ref + "\")")))
                    .contains("stale-ref"));
    game.undo();
    assertThat(refs)
        .allSatisfy(
            ref ->
                assertThat(game.rows("ref(\"" + ref + "\") | select $ref")).containsExactly(ref));
  }

  @Test
  void selectionIsSharedWithTheGame() {
    game.change("editor | call select([\"Crate\", \"Enemy\"])");
    assertThat(game.get(game.rql::selection)).containsExactly(game.crate, game.enemy);
    game.undo();
    assertThat(game.value("selection | count")).isEqualTo(0L);
  }

  @Test
  void undoLeavesAloneWhatTheGameHasMovedSince() {
    game.change("editor | call reparent(\"Crate\", \"Enemy\")");
    game.run(() -> game.getRootNode().attachChild(game.crate));
    assertThat(game.refusal("editor | call undo()")).contains("the game has changed");
    assertThat(game.crate.getParent()).isSameAs(game.getRootNode());
  }

  @Test
  void badCallsSayWhyAndChangeNothing() {
    byte[] before = game.bytes();
    var reasons = new LinkedHashMap<String, String>();
    reasons.put("reparent(\"Level\", \"Enemy\")", "into itself");
    reasons.put("reparent(\"Enemy\", \"Crate\")", "is a Geometry, not a Node");
    reasons.put("reparent(\"Enemy\", null)", "must be a node");
    reasons.put("destroy(\"Root Node\")", "not its root");
    reasons.put("destroy(\"Crat\")", "Crate");
    reasons.put("destroy(null)", "needs a spatial");
    reasons.put("create(\"x\", null, \"Teapot\")", "CUBE");
    reasons.put("addComponent(\"Crate\", \"java.lang.Thread\")", "no component type");
    reasons.put("addComponent(\"Crate\", \"PointLigt\")", "PointLight");
    reasons.put("loadModel(\"Models/None.j3o\")", "no asset Models/None.j3o");
    reasons.put("loadModel(\"../x.j3o\")", "not an asset path");
    reasons.put("savePrefab()", "no prefab is open");
    reasons.put("undo()", "nothing to undo");
    reasons.forEach(
        (call, reason) -> assertThat(game.refusal("editor | call " + call)).contains(reason));
    assertThat(game.bytes()).isEqualTo(before);
  }

  @Test
  void twoMovesThatTogetherMakeALoopStopAtTheSecond() {
    game.change("editor | call create(\"Other\")");
    assertThat(
            game.refusal(
                "objects | where name in [\"Level\", \"Other\"] | call editor.reparent($, name == \"Level\" ? \"Other\" : \"Level\")"))
        .contains("inside itself");
    assertThat(game.rows("jme.find(\"Level\") | select path"))
        .containsExactly("/Root Node/Other/Level");
  }
}
