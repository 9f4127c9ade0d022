package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.light.SpotLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.BillboardControl;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WritingTest {
  private static final String CRATE = "jme.find(\"Crate\")";

  @RegisterExtension final Game game = new Game();

  /** A setter that only fails once it runs. */
  public static class Jammed extends Game.Idle {
    private int gear;

    public int getGear() {
      return gear;
    }

    public void setGear(int gear) {
      if (gear != 0) {
        throw new IllegalStateException("jammed");
      }
    }
  }

  @Test
  void anyNameIsAKeyOfUserData() {
    game.change("jme.find(\"Crate\") | set userData.owner = \"Ada\"");
    assertThat(game.crate.<String>getUserData("owner")).isEqualTo("Ada");
  }

  @Test
  void worldTransformsFollowAWrite() {
    game.change(
        "jme.find(\"Level\") | set localTranslation.x = 20, transform.rotation.y = 90, transform.localScale = [2, 2, 2]");
    assertThat(game.get(() -> game.crate.getWorldTranslation().distance(new Vector3f(20, 0, -2))))
        .isLessThan(1e-5f);
    assertThat(
            game.value(
                "objects | where transform.position == \"(20, 0, -2)\" and transform.rotation == [0, -270, 0] | count"))
        .isEqualTo(1L);

    game.change(CRATE + " | set transform.position = \"(0, 1, 0)\"");
    assertThat(game.get(() -> game.crate.getWorldBound().getCenter().distance(Vector3f.UNIT_Y)))
        .isLessThan(1e-5f);
  }

  @Test
  void rollbackAndUndoPutBackEveryBit() {
    game.run(
        () -> {
          game.level.rotate(0.3f, 1.1f, 1.55f).scale(3);
          game.crate.rotate(0.7f, 0.2f, 0.1f).setCullHint(Spatial.CullHint.Never);
          game.crate.addControl(new Jammed());
          game.crate.addLight(new SpotLight(Vector3f.ZERO, new Vector3f(1, 2, 3)));
          // Undo leaves an empty render state behind, which jME would write.
          game.crate.getMaterial().getAdditionalRenderState();
        });
    byte[] before = game.bytes();
    String set =
        CRATE
            + """
             | set name = "Box", active = false, transform.position.y = 7, transform.rotation = [0, 45, 0],
              transform.scale = [1, 2, 3], shadowMode = "Cast", userData.hp = 3, userData.tag = "loot",
              material.properties.Color = "#ff8800", material.transparent = true, material.wireframe = true,
              components[1].intensity = 0, components[1].direction = [0, 0, 5], components[1].outerAngle = 33
            """;

    assertThat(game.refusal(set + ", components[0].gear = 1")).contains("jammed");
    assertThat(game.bytes()).isEqualTo(before);

    game.change(set);
    byte[] after = game.bytes();
    assertThat(after).isNotEqualTo(before);
    game.undo();
    assertThat(game.bytes()).isEqualTo(before);
    game.change("editor | call redo()");
    assertThat(game.bytes()).isEqualTo(after);
  }

  @Test
  void undoClearsAParameterThatWasNotSet() {
    game.change(CRATE + " | set material.properties.GlowColor = [1, 1, 0]");
    assertThat(game.crate.getMaterial().<ColorRGBA>getParamValue("GlowColor"))
        .isEqualTo(ColorRGBA.Yellow);
    game.undo();
    assertThat(game.crate.getMaterial().getParam("GlowColor")).isNull();
  }

  @Test
  void sharedConstantsNeverChange() {
    var sparks = new ParticleEmitter("Sparks", ParticleMesh.Type.Triangle, 10);
    game.run(
        () -> {
          sparks.setMaterial(
              new Material(game.getAssetManager(), "Common/MatDefs/Misc/Particle.j3md"));
          sparks.setFaceNormal(Vector3f.UNIT_Y);
          game.level.attachChild(sparks);
          game.crate.setUserData("home", Vector3f.ZERO);
        });
    game.change(CRATE + " | set material.properties[\"Color\"].g = 0.5, userData.home.x = 4");
    game.change("objects | get components | where $ is Spin | set tint.b = 1");
    game.change("jme.find(\"Sparks\") | set faceNormal = null");

    assertThat(game.crate.getMaterial().<ColorRGBA>getParamValue("Color"))
        .isEqualTo(new ColorRGBA(1, 0.5f, 0, 1));
    assertThat(game.crate.<Vector3f>getUserData("home")).isEqualTo(new Vector3f(4, 0, 0));
    assertThat(game.spin.tint).isEqualTo(new ColorRGBA(1, 0, 1, 1));
    assertThat(sparks.getFaceNormal()).isNull();
    assertConstants();
    game.change("range(0, 3) | call editor.undo()");
    assertThat(sparks.getFaceNormal()).isEqualTo(Vector3f.UNIT_Y);
    assertThat(game.spin.tint).isEqualTo(ColorRGBA.Red);
    assertConstants();
  }

  private static void assertConstants() {
    assertThat(ColorRGBA.Red).isEqualTo(new ColorRGBA(1, 0, 0, 1));
    assertThat(Vector3f.ZERO).isEqualTo(new Vector3f(0, 0, 0));
    assertThat(Vector3f.UNIT_Y).isEqualTo(new Vector3f(0, 1, 0));
  }

  @Test
  void aValueThatIsCopiedOverIsNotShared() {
    game.change(CRATE + " | set material.properties.Color = parent.components[0].color");
    game.change(
        "objects | get components | where $ is Spin | set tint = spatial.parent.components[0].color");
    game.run(() -> game.lamp.setColor(ColorRGBA.Blue));
    assertThat(game.crate.getMaterial().<ColorRGBA>getParamValue("Color"))
        .isEqualTo(game.spin.tint)
        .isEqualTo(new ColorRGBA(2, 1, 0, 1));
  }

  @Test
  void userDataKeepsTheTypeThatTheGameReads() {
    game.change(
        CRATE
            + " | set userData.hp = userData.hp + 5, userData.n = 2, userData.f = 0.1, userData.big = 5000000000, userData.fine = 0.123456789012");
    assertThat(Stream.of("hp", "n", "f", "big", "fine").map(game.crate::<Object>getUserData))
        .containsExactly(15, 2, 0.1f, 5_000_000_000L, 0.123456789012);
    game.change(CRATE + " | set userData.n = null");
    assertThat(game.crate.getUserDataKeys()).doesNotContain("n");
  }

  @Test
  void emittersAndCamerasAreSet() {
    var sparks = new ParticleEmitter("Sparks", ParticleMesh.Type.Triangle, 10);
    game.run(
        () -> {
          sparks.setMaterial(
              new Material(game.getAssetManager(), "Common/MatDefs/Misc/Particle.j3md"));
          game.level.attachChild(sparks);
        });
    game.change(
        "objects | where $ is ParticleEmitter | set numParticles = 50, startColor = \"#ff000080\", initialVelocity.y = 3, particlesPerSec = 5");
    assertThat(sparks.getMaxNumParticles()).isEqualTo(50);
    assertThat(sparks.getStartColor()).isEqualTo(new ColorRGBA(1, 0, 0, 128 / 255f));
    assertThat(sparks.getParticleInfluencer().getInitialVelocity().y).isEqualTo(3);
    assertThat(sparks.getParticlesPerSec()).isEqualTo(5);

    Camera camera = game.getCamera();
    Matrix4f projection = camera.getProjectionMatrix().clone();
    game.change("scenes | first 1 | get camera | set fov = 70, frustumNear = 0.1, location.y = 5");
    assertThat(camera.getFov()).isCloseTo(70, within(1e-3f));
    assertThat(camera.getLocation().y).isEqualTo(5);
    game.undo();
    assertThat(camera.getProjectionMatrix()).isEqualTo(projection);
  }

  @Test
  void whatWouldBreakAFrameIsRefused() {
    game.run(() -> game.crate.addControl(new BillboardControl()));
    game.run(() -> game.crate.setUserData("ids", new ArrayList<>(List.of(1, 2))));
    game.run(() -> {});
    byte[] before = game.bytes();
    var reasons = new LinkedHashMap<String, String>();
    reasons.put("transform.position = null", "cannot be null");
    reasons.put("transform.position = \"(nan, 0, 0)\"", "finite");
    reasons.put("transform.position = [1e39, 0, 0]", "too large");
    reasons.put("transform.position.x = 1e39", "coercion-failed");
    reasons.put("cullHint = null", "cannot be null");
    reasons.put("material = null", "cannot be null");
    reasons.put("material = {}", "coercion-failed");
    reasons.put("components[0].alignment = null", "cannot be null");
    reasons.put("material.properties.Colour = \"#fff000\"", "Colour");
    reasons.put("material.properties.Color = \"orange\"", "#rrggbb");
    reasons.put("material.properties.ColorMap = \"missing.png\"", "no asset missing.png");
    reasons.put("userData.hp = 1.5", "coercion-failed");
    reasons.put("userData.ids[0] = 5", "error");
    reasons.put("parent.children[0] = jme.find(\"Enemy\")", "error");
    reasons.put("parent = null", "readonly-member");
    reasons.put("parent.components[0].radius = -1", "negative");
    reasons.forEach(
        (assignment, reason) ->
            assertThat(game.refusal(CRATE + " | set " + assignment)).contains(reason));
    assertThat(game.bytes()).isEqualTo(before);
  }
}
