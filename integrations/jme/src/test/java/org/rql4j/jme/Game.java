package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.DirectionalLight;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.util.clone.Cloner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.QueryResult;

/** A real headless application with a small level, started anew for each test. */
final class Game extends SimpleApplication implements BeforeEachCallback, AfterEachCallback {
  static final Budgets PATIENT = Budgets.defaults().with(Budget.TIMEOUT_MS, 60_000);
  static final QueryOptions CHANGE = QueryOptions.defaults().withMutation(true);

  /** jME logs each start, and the tests provoke its complaints. */
  private static final Logger LOG = Logger.getLogger("com.jme3");

  static {
    LOG.setLevel(Level.OFF);
  }

  final Node level = new Node("Level");
  final Geometry crate = new Geometry("Crate", new Box(0.5f, 0.5f, 0.5f));
  final Node enemy = new Node("Enemy");
  final Spin spin = new Spin();
  final PointLight lamp = new PointLight(new Vector3f(0, 3, 0), new ColorRGBA(2, 1, 0, 1), 10);
  final DirectionalLight sun = new DirectionalLight(new Vector3f(0, -1, 0));
  RqlAppState rql;
  Path folder;
  Consumer<Game> onInit = game -> {};
  private final CountDownLatch started = new CountDownLatch(1);
  private volatile Throwable crash;
  private final Semaphore loops = new Semaphore(0);

  Game() {
    super(new AppState[0]);
  }

  /** A control that saves its state. */
  public static class Spin extends Idle {
    public float speed = 1;
    public ColorRGBA tint = ColorRGBA.Red;
    public Spatial target;

    @Override
    public void cloneFields(Cloner cloner, Object original) {
      super.cloneFields(cloner, original);
      target = cloner.clone(target);
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
      super.write(exporter);
      exporter.getCapsule(this).write(speed, "speed", 1);
      exporter.getCapsule(this).write(tint, "tint", null);
      exporter.getCapsule(this).write(target, "target", null);
    }

    @Override
    public void read(JmeImporter importer) throws IOException {
      super.read(importer);
      speed = importer.getCapsule(this).readFloat("speed", 1);
      tint = (ColorRGBA) importer.getCapsule(this).readSavable("tint", null);
      target = (Spatial) importer.getCapsule(this).readSavable("target", null);
    }
  }

  /** A control that does nothing in a frame. */
  public static class Idle extends AbstractControl {
    @Override
    protected void controlUpdate(float tpf) {}

    @Override
    protected void controlRender(RenderManager renderer, ViewPort view) {}
  }

  @Override
  public void simpleInitApp() {
    var red = new Material(assetManager, JmeModule.UNSHADED);
    red.setColor("Color", ColorRGBA.Red);
    crate.setMaterial(red);
    crate.setLocalTranslation(1, 0, 0);
    crate.setUserData("hp", 10);
    enemy.addControl(spin);
    lamp.setName("Lamp");
    sun.setName("Sun");
    level.addLight(lamp);
    level.setLocalTranslation(10, 0, 0);
    level.attachChild(crate);
    level.attachChild(enemy);
    rootNode.attachChild(level);
    rootNode.addLight(sun);
    stateManager.attach(rql);
    onInit.accept(this);
    started.countDown();
  }

  @Override
  public void update() {
    super.update();
    loops.release();
  }

  /** Waits for some turns of the loop, which goes round in a pause too. */
  void letFramesPass() {
    loops.drainPermits();
    loops.acquireUninterruptibly(5);
  }

  @Override
  public void handleError(String message, Throwable cause) {
    crash = cause;
    loops.release(1000);
    started.countDown();
  }

  @Override
  public void beforeEach(ExtensionContext context) throws Exception {
    launch(engine -> {});
  }

  void launch(Consumer<Engine.Builder> more) throws Exception {
    folder = Files.createTempDirectory("assets");
    rql =
        RqlAppState.builder(this)
            .assetFolder(folder)
            .control(Spin.class, Spin::new)
            .engine(engine -> engine.mutations(true).budgets(PATIENT))
            .engine(more)
            .build();
    var quiet = new AppSettings(true);
    quiet.setAudioRenderer(null);
    quiet.setFrameRate(500);
    setSettings(quiet);
    start(JmeContext.Type.Headless);
    started.await();
  }

  /** Also fails the test if it left the scene so that a frame cannot be drawn. */
  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    if (!Files.exists(folder)) {
      return;
    }
    try {
      assertThat(crash).isNull();
      run(() -> {});
      run(() -> {});
    } finally {
      stop(crash == null);
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  /** Ends this game, and gives one that is not launched. jME 3.9 asserts that only one runs. */
  Game successor() throws Exception {
    afterEach(null);
    return new Game();
  }

  /** Runs the game's own code on the render thread. */
  void run(Runnable code) {
    get(Executors.callable(code));
  }

  <T> T get(Callable<T> code) {
    var task = new FutureTask<>(code);
    enqueue(task);
    try {
      return task.get(60, TimeUnit.SECONDS);
    } catch (Exception e) {
      throw new AssertionError(crash != null ? crash : e);
    }
  }

  /** The rows or items of a read query as table lines, without the header. */
  List<String> rows(String query) {
    QueryResult result = rql.engine().execute(query);
    assertThat(result.diagnostics()).isEmpty();
    List<String> lines = text(result).lines().toList();
    return lines.subList(lines.size() - (int) result.total(), lines.size());
  }

  Object value(String query) {
    QueryResult result = rql.engine().execute(query);
    assertThat(result.diagnostics()).isEmpty();
    return result.value();
  }

  QueryResult change(String query) {
    return succeeded(rql.engine().execute(query, CHANGE));
  }

  /** The text of a change that fails. */
  String refusal(String query) {
    QueryResult result = rql.engine().execute(query, CHANGE);
    assertThat(result.ok()).as(text(result)).isFalse();
    return text(result);
  }

  /** Runs frames of a fixed length, and leaves the game paused. */
  void step(int frames) {
    change("editor | call step(" + frames + ")");
  }

  /** A model of jME's test data, in the level. */
  Spatial load(String path, String name) {
    return get(
        () -> {
          Spatial model = assetManager.loadModel(path);
          model.setName(name);
          level.attachChild(model);
          return model;
        });
  }

  void undo() {
    change("editor | call undo()");
  }

  /** The scene as jME writes it, once a frame has brought it up to date. */
  byte[] bytes() {
    return get(
        () -> {
          rootNode.updateGeometricState();
          var out = new ByteArrayOutputStream();
          new BinaryExporter().save(rootNode, out);
          return out.toByteArray();
        });
  }

  static QueryResult succeeded(QueryResult result) {
    assertThat(result.ok() && result.diagnostics().isEmpty()).as(text(result)).isTrue();
    return result;
  }

  static String text(QueryResult result) {
    return AgentFormat.render(result, OutputFormat.TABLE);
  }
}
