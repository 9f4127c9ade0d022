package org.rql4j.benchmarks.jme;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import com.jme3.system.NullContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.jme.RqlAppState;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/**
 * A filter over 10,000 spatials, from the query's text to its table. JMH's thread is the render
 * thread, so this is the time taken from a frame, without the wait for one. A tenth of a 60 Hz
 * frame is 1,667 µs.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class SceneFilter {
  private static final int GROUPS = 100;
  private static final int GROUP_SIZE = 100;
  private static final Logger JME_LOG = Logger.getLogger("com.jme3");

  /** A condition in RQL, and the same in Java. */
  public enum Filter {
    NAME(
        "name contains \"Enemy\" and active",
        spatial ->
            spatial.getName().contains("Enemy")
                && spatial.getLocalCullHint() != Spatial.CullHint.Always),
    POSITION("transform.position.y > 99", spatial -> spatial.getWorldTranslation().y > 99),
    USER_DATA(
        "userData.hp < 2", spatial -> spatial.getUserData("hp") instanceof Integer hp && hp < 2),
    COMPONENT("components.any($ is Light)", spatial -> spatial.getLocalLightList().size() > 0);

    private final String query;
    private final Predicate<Spatial> test;

    Filter(String condition, Predicate<Spatial> test) {
      this.query = "objects | where " + condition + " | select name transform.position";
      this.test = test;
    }
  }

  @Param public Filter filter;

  @Param({"RQL", "JAVA"})
  public String contender;

  private Node root;
  private Engine engine;
  private boolean rql;

  @Setup
  public void start() {
    rql = contender.equals("RQL");
    JME_LOG.setLevel(Level.SEVERE);
    var game = new Game();
    RqlAppState state = RqlAppState.builder(game).build();
    engine = state.engine();
    root = game.getRootNode();
    game.getStateManager().attach(state);
    game.startOnThisThread();
    long expected = matches().size();
    QueryResult result =
        engine.execute(filter.query, QueryOptions.defaults().withBudget(Budget.TIMEOUT_MS, 60_000));
    if (expected == 0 || result.total() != expected) {
      throw new IllegalStateException(
          filter + " should match " + expected + ", but gave " + result);
    }
  }

  @Benchmark
  public Object run() {
    return rql ? AgentFormat.render(engine.execute(filter.query), OutputFormat.TABLE) : matches();
  }

  private List<Spatial> matches() {
    var found = new ArrayList<Spatial>();
    root.depthFirstTraversal(
        spatial -> {
          if (filter.test.test(spatial)) {
            found.add(spatial);
          }
        });
    return found;
  }

  /** A headless game that draws one frame. */
  private static final class Game extends SimpleApplication {
    Game() {
      super(new AppState[0]);
    }

    void startOnThisThread() {
      settings = new AppSettings(true);
      settings.setAudioRenderer(null);
      var headless =
          new NullContext() {
            void start() {
              initInThread();
            }
          };
      context = headless;
      headless.setSettings(settings);
      headless.setSystemListener(this);
      headless.start();
      update();
    }

    @Override
    public void simpleInitApp() {
      var random = new Random(42);
      var box = new Box(1, 1, 1);
      var material = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
      for (int g = 0; g < GROUPS; g++) {
        var group = new Node("Group " + g);
        rootNode.attachChild(group);
        for (int i = 0; i < GROUP_SIZE; i++) {
          var spatial =
              new Geometry((random.nextInt(20) == 0 ? "Enemy " : "Prop ") + i, box, material);
          spatial.move(0, random.nextFloat(100), 0).setUserData("hp", random.nextInt(100));
          spatial.setCullHint(
              random.nextInt(5) == 0 ? Spatial.CullHint.Always : Spatial.CullHint.Inherit);
          if (random.nextInt(100) == 0) {
            spatial.addLight(new PointLight());
          }
          group.attachChild(spatial);
        }
      }
    }
  }
}
