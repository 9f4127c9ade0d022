package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The camera stands at (0, 0, 10) and looks down the z axis, so it misses the crate at x = 11. */
class VisibilityTest {
  private static final String CRATE = "jme.find(\"Crate\") | ";
  private static final String AIM = "scenes | first 1 | get camera | call lookAt(\"Crate\")";

  @RegisterExtension final Game game = new Game();

  private List<String> why(String name) {
    return game.rows("jme.find(\"" + name + "\") | get whyInvisible");
  }

  @Test
  void theCameraIsTurnedToWhatItMissed() {
    assertThat(game.rows(CRATE + "select inView")).containsExactly("false");
    assertThat(why("Level")).containsExactly("it is to the right of the camera's view");

    game.change(AIM);
    assertThat(game.rows(CRATE + "select inView")).containsExactly("true");
    assertThat(why("Level")).isEmpty();

    game.undo();
    assertThat(game.rows(CRATE + "select inView")).containsExactly("false");
    assertThat(why("Enemy")).containsExactly("it has no geometry");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "transform.position = [0, 0, 20]|behind the camera",
        "transform.position = [0, 0, -5000]|frustumFar",
        "transform.position = [-20, 0, 0]|to the left",
        "transform.position = [0, 20, 0]|above",
        "transform.position = [0, -20, 0]|below",
        "parent.active = false|/Root Node/Level is not active",
        "transform.scale = [0, 0, 0]|scale is 0",
        "transform.scale = [100, 100, 100]|only the back of its faces",
        "material.colorWrite = false|colorWrite",
        "material.blendMode = \"Alpha\", material.properties.Color.a = 0|alpha of 0"
      })
  void eachCauseIsNamed(String assignments, String cause) {
    game.change(CRATE + "set transform.position = [0, 0, 0]");
    assertThat(why("Crate")).isEmpty();
    game.change(CRATE + "set " + assignments);
    assertThat(why("Crate")).singleElement().asString().contains(cause);
  }

  @Test
  void inViewAgreesWithTheRenderer() {
    var random = new Random(1);
    game.change("editor | call pause()");
    var answers = new HashSet<Boolean>();
    for (int i = 0; i < 40; i++) {
      game.change(
          CRATE
              + "set transform.position = [%d, %d, %d]"
                  .formatted(
                      random.nextInt(17) - 8, random.nextInt(13) - 6, random.nextInt(20) - 8));
      game.step(1);
      boolean drawn =
          game.get(
              () ->
                  game.getCamera().clone().contains(game.crate.getWorldBound())
                      != Camera.FrustumIntersect.Outside);
      assertThat(game.rows(CRATE + "select inView")).containsExactly(String.valueOf(drawn));
      answers.add(drawn);
    }
    assertThat(answers).hasSize(2);
  }

  @Test
  void lightsReachWhatIsBelowTheirSpatialAndInTheirRange() {
    game.change(AIM + "; " + CRATE + "set material = \"Common/MatDefs/Light/Lighting.j3md\"");
    game.change("jme.find(\"Enemy\") | call addComponent(\"AmbientLight\")");
    assertThat(game.rows(CRATE + "get lights | select name")).containsExactly("Sun");
    game.change("roots | get components | where name == \"Sun\" | set enabled = false");
    assertThat(why("Crate")).containsExactly("its material needs light, and none reaches it");

    game.change("jme.find(\"Level\") | get components | set radius = 12");

    assertThat(game.rows(CRATE + "get lights | select name")).containsExactly("Lamp");
    assertThat(why("Crate")).isEmpty();
  }

  @Test
  void aSpatialLooksAtAnotherUnderATurnedParent() {
    game.change("jme.find(\"Level\") | set transform.rotation.y = 45");
    game.change("jme.find(\"Enemy\") | call lookAt([20, 0, 0])");
    assertThat(game.rows("jme.find(\"Enemy\") | select transform.rotation"))
        .containsExactly("(0, 90, 0)");
    game.undo();
    assertThat(game.enemy.getLocalRotation()).isEqualTo(Quaternion.IDENTITY);

    game.change("jme.find(\"Enemy\") | call lookAt([10, 5, 0])");
    assertThat(game.get(() -> game.enemy.getWorldRotation().mult(Vector3f.UNIT_Z).y))
        .isCloseTo(1, within(1e-5f));
    assertThat(game.refusal("jme.find(\"Enemy\") | call lookAt(\"Enemy\")"))
        .contains("its own position");
    assertThat(game.refusal("jme.find(\"Enemy\") | call lookAt(\"Crat\")"))
        .contains("expected a position", "Crate");
  }

  @Test
  void depthWriteShowsWhatTheShaderSetsUntilTheMaterialOverridesIt() {
    game.change(CRATE + "set material = \"Common/MatDefs/Misc/Particle.j3md\"");
    assertThat(Game.text(game.change(CRATE + "set material.depthWrite = true")))
        .endsWith("false|true");
    game.undo();
    assertThat(game.crate.getMaterial().getAdditionalRenderState().isApplyDepthWrite()).isFalse();
  }

  @Test
  void everyQueryOfTheGuideFindsSomething() {
    PagesTest.runGuide(game, "Visibility");
  }
}
