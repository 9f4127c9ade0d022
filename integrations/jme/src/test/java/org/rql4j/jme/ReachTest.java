package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.MorphControl;
import com.jme3.anim.SkinningControl;
import com.jme3.app.SimpleApplication;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.audio.AudioNode;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.font.BitmapText;
import com.jme3.input.ChaseCamera;
import com.jme3.light.AmbientLight;
import com.jme3.light.LightProbe;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.scene.BatchNode;
import com.jme3.scene.CameraNode;
import com.jme3.scene.LightNode;
import com.jme3.scene.control.BillboardControl;
import com.jme3.system.AppSettings;
import com.jme3.texture.Texture;
import java.io.File;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.nio.Buffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.module.HostFunction;
import org.rql4j.result.QueryResult;
import org.rql4j.result.TypeDescriptor;
import org.rql4j.text.PlanText;

/** Names every member of everything that a query can reach, under the default policy. */
class ReachTest {
  private static final String SECRET = "hunter2-of-the-game";

  private final Game game = new Game();
  private final List<Object> current = new ArrayList<>();
  private final Deque<Object> pending = new ArrayDeque<>();
  private final Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
  private final StringBuilder output = new StringBuilder();

  /** Holds the handles that games' controls commonly do. */
  public static class Nosy extends Game.Idle {
    public final String password = SECRET;
    public final List<Object> handles;

    Nosy(SimpleApplication app) {
      handles =
          List.of(
              app,
              app.getAssetManager(),
              app.getStateManager(),
              app.getRenderManager(),
              app.getRenderer(),
              app.getContext(),
              app.getInputManager(),
              app.getTimer(),
              app.getStateManager().getState(RqlAppState.class));
    }
  }

  @BeforeEach
  void launch() throws Exception {
    HostFunction see =
        HostFunction.of("see", arguments -> offer(arguments.get("value")))
            .parameter("value", Object.class);
    game.launch(engine -> engine.source("current", () -> current).function(see));
  }

  @AfterEach
  void stop() throws Exception {
    game.afterEach(null);
  }

  @Test
  void nothingDangerousIsReachedAndNothingChanges() {
    game.run(this::populate);
    game.load("Models/Oto/Oto.mesh.xml", "Oto");
    game.load("Models/Oto/OtoOldAnim.j3o", "Old");
    // All in one task, so that no frame runs in between.
    game.run(
        () -> {
          game.getRootNode().updateGeometricState();
          List<Object> before = state();
          walk();
          assertThat(state()).isEqualTo(before);
        });

    assertThat(reached)
        .contains(game, game.getAssetManager(), game.crate.getMaterial(), game.getCamera());
    assertThat(reached).anyMatch(Texture.class::isInstance).anyMatch(Bounds.class::isInstance);
    assertThat(reached)
        .doesNotHaveAnyElementsOfTypes(
            ClassLoader.class,
            AnnotatedElement.class,
            Type.class,
            Thread.class,
            File.class,
            Path.class,
            URL.class,
            AutoCloseable.class,
            Buffer.class,
            AssetKey.class,
            AppSettings.class,
            Engine.class);
    assertThat(reached).doesNotContain(SECRET);
    assertThat(output)
        .contains("permission-denied")
        .doesNotContain(SECRET, game.folder.toString(), "getter-threw", "internal-error");
  }

  private void populate() {
    AssetManager assets = game.getAssetManager();
    var sparks = new ParticleEmitter("Sparks", ParticleMesh.Type.Triangle, 4);
    sparks.setMaterial(new Material(assets, "Common/MatDefs/Misc/Particle.j3md"));
    var label = new BitmapText(assets.loadFont("Interface/Fonts/Default.fnt"));
    label.setText("score");
    List.of(
            sparks,
            label,
            new AudioNode(),
            new BatchNode("Batch"),
            new CameraNode("Eye", game.getCamera()),
            new LightNode("Glow", new PointLight()))
        .forEach(game.level::attachChild);
    List.of(
            new Nosy(game),
            new AnimComposer(),
            new MorphControl(),
            new SkinningControl(new Armature(new Joint[] {new Joint("hip")})),
            new BillboardControl())
        .forEach(game.enemy::addControl);
    game.enemy.addControl(new ChaseCamera(game.getCamera().clone()));
    List.of(new SpotLight(), new AmbientLight(), new LightProbe()).forEach(game.enemy::addLight);
    game.crate.setUserData("apiToken", SECRET);
    game.crate.setUserData("server", "https://admin:" + SECRET + "@example.com/");
  }

  private void walk() {
    for (String source : game.rql.engine().sourceNames()) {
      query(source + " | where see($) | count");
    }
    while (!pending.isEmpty()) {
      current.clear();
      current.add(pending.poll());
      query("current");
      if (current.get(0) instanceof Map
          || current.get(0) instanceof Iterable
          || current.get(0) instanceof Object[]) {
        query(
            "current | get $ | where see("
                + (current.get(0) instanceof Map ? "value" : "$")
                + ") | count");
      }
      for (TypeDescriptor type : query("current | describe").types()) {
        for (TypeDescriptor.MemberDescriptor member : type.members()) {
          query("current | select (see(" + PlanText.name(member.name()) + "))");
        }
      }
    }
  }

  private QueryResult query(String text) {
    QueryResult result = game.rql.engine().execute(text);
    assertThat(result.ok()).as(text + ": " + Game.text(result)).isTrue();
    output.append(Game.text(result));
    return result;
  }

  private boolean offer(Object value) {
    boolean plain =
        value == null
            || value instanceof Number
            || value instanceof Boolean
            || value instanceof String
            || value instanceof Enum;
    if (value != null && reached.add(value) && !plain) {
      pending.add(value);
    }
    return true;
  }

  /** Every field of the scene and the camera, private and transient ones included. */
  private List<Object> state() {
    var state = new ArrayList<Object>();
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    record(List.of(game.getRootNode(), game.getCamera()), state, seen);
    assertThat(state).hasSizeGreaterThan(1_000);
    return state;
  }

  private static void record(Object value, List<Object> state, Set<Object> seen) {
    if (value == null
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof String
        || value instanceof Enum) {
      state.add(value);
    } else if (value instanceof MaterialDef || !seen.add(value)) {
      state.add("met before");
    } else if (value instanceof Buffer buffer) {
      state.add(List.of(buffer.position(), buffer.limit(), buffer.hashCode()));
    } else if (value instanceof Map<?, ?> map) {
      record(List.copyOf(map.values()), state, seen);
    } else if (value instanceof Collection<?> elements) {
      elements.forEach(element -> record(element, state, seen));
    } else if (value.getClass().isArray()) {
      IntStream.range(0, Array.getLength(value))
          .forEach(i -> record(Array.get(value, i), state, seen));
    } else {
      for (Class<?> level = value.getClass(); level != null; level = level.getSuperclass()) {
        for (Field field : level.getDeclaredFields()) {
          if (Settings.isJme(level)
              && !Modifier.isStatic(field.getModifiers())
              && field.trySetAccessible()) {
            state.add(field.getName());
            try {
              record(field.get(value), state, seen);
            } catch (IllegalAccessException e) {
              throw new AssertionError(e);
            }
          }
        }
      }
    }
  }
}
