package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.TransformTrack;
import com.jme3.math.Vector3f;
import com.jme3.scene.CameraNode;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.BillboardControl;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On Oto of jME's test data, which comes for each of the two animation systems. */
class AnimationTest {
  private static final String COMPOSER = "Models/Oto/Oto.mesh.xml";
  private static final String OLDER = "Models/Oto/OtoOldAnim.j3o";
  private static final String WALK = "animations | where name == \"Walk\" | ";
  private static final String POSE = "joints | select localRotation position";
  private static final String HEAD = "joints | where name == \"head\" | ";

  @RegisterExtension final Game game = new Game();

  private Spatial load(String path) {
    Spatial oto = game.load(path, "Oto");
    game.step(1);
    return oto;
  }

  private List<String> playing() {
    return game.rows("animations | where playing | select name round(time, 2) speed loop");
  }

  @ParameterizedTest
  @ValueSource(strings = {COMPOSER, OLDER})
  void aClipIsPlayedTunedAndStoppedWithUndo(String model) {
    load(model);
    assertThat(game.rows("animations | select spatial.name name playing"))
        .contains("Oto|Walk|false", "Oto|push|false")
        .hasSize(5);
    List<String> rest = game.rows(POSE);

    game.change(WALK + "call play()");
    game.step(30);
    assertThat(playing()).containsExactly("Walk|0.5|1|true");
    assertThat(game.rows(POSE)).isNotEqualTo(rest);

    game.change(WALK + "set speed = 0.5, loop = false");
    game.step(12);
    assertThat(playing()).containsExactly("Walk|0.6|0.5|false");
    game.change("animations | where name == \"push\" | call play()");
    game.step(6);
    assertThat(playing()).containsExactly("push|0.1|1|true");
    game.undo();
    game.change(WALK + "call stop()");
    assertThat(playing()).isEmpty();
    game.undo();
    assertThat(playing()).containsExactly("Walk|0.6|0.5|false");

    game.undo();
    game.undo();
    game.step(1);
    assertThat(playing()).isEmpty();
    assertThat(game.rows(POSE)).isEqualTo(rest);
    game.change("editor | call redo()");
    assertThat(playing()).containsExactly("Walk|0|1|true");
  }

  @ParameterizedTest
  @ValueSource(strings = {COMPOSER, OLDER})
  void seekingShowsThePoseAtOnce(String model) {
    load(model);
    assertThat(game.refusal(WALK + "call seek(0.2)")).contains("call play() first");
    game.change(WALK + "call play(); " + WALK + "call seek(0.2)");
    List<String> early = game.rows(POSE);

    game.change(WALK + "set time = 0.7");
    assertThat(game.rows(POSE)).isNotEqualTo(early);
    game.step(6);
    game.undo();
    assertThat(playing()).containsExactly("Walk|0.2|1|true");
    assertThat(game.rows(POSE)).isEqualTo(early);

    game.change(WALK + "set time = length");
    assertThat(game.rows(WALK + "select (time > length - 0.01)")).containsExactly("true");
    assertThat(game.refusal(WALK + "set time = 99")).contains("from 0 to the clip's length");
  }

  @Test
  void undoLeavesWhatTheGameHasStarted() {
    AnimComposer composer = load(COMPOSER).getControl(AnimComposer.class);
    game.run(() -> composer.makeLayer("Arms", null));
    assertThat(game.refusal(WALK + "call play(true, \"Legs\")")).contains("only Default, Arms");
    game.change(WALK + "call play(true, \"Arms\")");
    assertThat(game.rows(WALK + "select layer")).containsExactly("Arms");

    game.run(() -> composer.setCurrentAction("push", "Arms"));

    assertThat(game.refusal("editor | call undo()")).contains("started another animation");
  }

  @Test
  void aPosedJointStaysPosedAndIsSaved() {
    load(COMPOSER);
    List<String> rest = game.rows(POSE);
    game.change(HEAD + "set localRotation = [0, 40, 0]");
    game.step(2);
    game.change("editor | call save(\"Oto.j3o\", \"Oto\")");
    String saved = "jme.asset(\"Oto.j3o\") | get joints | where name == \"head\" | ";
    assertThat(game.rows(saved + "select localRotation parent.name"))
        .containsExactly("(0, 40, 0)|spinehigh");
    assertThat(game.refusal(saved + "set localScale.x = 2")).contains("a copy that no scene holds");
    assertThat(game.refusal("jme.asset(\"Oto.j3o\") | get animations | call play()"))
        .contains("a copy that no scene holds");

    game.undo();
    assertThat(game.rows(POSE)).isEqualTo(rest);
    game.change(WALK + "call play()");
    assertThat(game.refusal("joints | set localScale.x = 2")).contains("a clip poses it");
  }

  @Test
  void theReceiptNamesWhatWillOverwriteAValue() {
    var slide = new AnimClip("Slide");
    Vector3f[] places = {Vector3f.ZERO, Vector3f.UNIT_X};
    slide.setTracks(
        new AnimTrack<?>[] {
          new TransformTrack(game.crate, new float[] {0, 1}, places, null, null)
        });
    var composer = new AnimComposer();
    composer.addAnimClip(slide);
    game.run(
        () -> {
          game.level.addControl(composer);
          game.enemy.addControl(new BillboardControl());
          game.level.attachChild(new CameraNode("Eye", game.getCamera()));
        });
    String crate = "jme.find(\"Crate\") | set ";
    assertThat(Game.text(game.change(crate + "transform.position.y = 1"))).doesNotContain("note");
    game.change("animations | call play()");

    assertThat(
            Game.text(
                game.change(
                    crate
                        + "localTranslation.y = 2, transform.scale.x = 2, userData.position = 1")))
        .contains("|2|the clip Slide overwrites it in each frame", "|1|2|null", "|null|1|null");
    assertThat(Game.text(game.change("jme.find(\"Enemy\") | set transform.rotation.y = 20")))
        .contains("its BillboardControl overwrites");
    assertThat(Game.text(game.change("scenes | first 1 | set camera.location.y = 7")))
        .contains("the spatial Eye overwrites");
  }

  @Test
  void aClipKeepsItsReferenceUntilItsModelGoes() {
    load(COMPOSER);
    String ref = "ref(\"" + game.rows(WALK + "select $ref").get(0) + "\") | ";
    game.change(ref + "call play()");
    game.change("editor | call destroy(\"Oto\")");
    assertThat(game.refusal(ref + "call stop()")).contains("stale-ref");
  }

  @Test
  void everyQueryOfTheGuideFindsSomething() {
    load(COMPOSER);
    PagesTest.runGuide(game, "Animation");
  }

  @Test
  void everyQueryOfTheManualFindsSomething() throws IOException {
    load(COMPOSER);
    PagesTest.runSection(game, "Animation");
  }
}
