package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.state.AppStateManager;
import com.jme3.app.state.BaseAppState;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.jvm.ConsoleModule;
import org.rql4j.jvm.Jvm;
import org.rql4j.module.HintStyle;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

/**
 * Lets queries into a running game.
 *
 * <pre>{@code
 * RqlAppState rql = RqlAppState.builder(app).build();
 * app.getStateManager().attach(rql);
 * rql.engine().execute("objects | where name contains \"Enemy\" | select name transform.position");
 * }</pre>
 *
 * <p>Any thread may use the engine. The work is done on the render thread at the start of a frame,
 * also while the game is paused. While this state is disabled or detached, requests are refused.
 */
public final class RqlAppState extends BaseAppState {
  /** A request holds up its frame, so it gets less time than the engine's default. */
  private static final int TIMEOUT_MS = 1000;

  private final SceneGraph graph;
  private final GameLoop loop;
  private final RenderThread renderThread;
  private final ConsoleModule console = Jvm.console();
  private final Engine engine;

  private RqlAppState(Builder builder) {
    Application app = builder.app;
    graph = new SceneGraph(() -> viewsOf(app));
    loop = new GameLoop(app, graph);
    renderThread = new RenderThread(app, graph, loop, this);
    Engine.Builder configured =
        Extensions.addTo(
                Engine.builder(),
                graph,
                new Assets(app::getAssetManager, builder.folder),
                builder.componentTypes,
                loop)
            .module(console)
            .module(Jvm.profiler())
            .hints(HintStyle.defaults().withFinder("jme.find(\"name\")"))
            .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, TIMEOUT_MS));
    try {
      builder.settings.accept(configured);
      engine = configured.runOn(renderThread).build();
    } catch (RuntimeException e) {
      console.close();
      throw e;
    }
  }

  /** Begins to configure a read-only state for an application, which need not have started yet. */
  public static Builder builder(Application app) {
    return new Builder(app);
  }

  /** The engine, for the game's own use or to hand to an agent's tools. */
  public Engine engine() {
    return engine;
  }

  /** What the source {@code selection} gives. For the render thread only. */
  public List<Spatial> selection() {
    return graph.selection();
  }

  /** Replaces the selection, as a click in the game's editor would. For the render thread only. */
  public void select(List<? extends Spatial> spatials) {
    graph.select(spatials);
  }

  private static List<ViewPort> viewsOf(Application app) {
    var views = new LinkedHashSet<ViewPort>();
    RenderManager renderer = app.getRenderManager();
    views.addAll(renderer.getMainViews());
    views.addAll(renderer.getPostViews());
    views.addAll(renderer.getPreViews());
    return List.copyOf(views);
  }

  @Override
  protected void initialize(Application app) {
    renderThread.meet();
    renderThread.setOpen(isEnabled());
  }

  @Override
  public void stateAttached(AppStateManager manager) {
    renderThread.setOpen(isEnabled());
  }

  @Override
  public void stateDetached(AppStateManager manager) {
    renderThread.setOpen(false);
  }

  @Override
  protected void cleanup(Application app) {
    graph.select(List.of());
    // A state that was detached may come back; one that is still attached ends with the game.
    if (app.getStateManager().hasState(this)) {
      console.close();
    }
  }

  @Override
  protected void onEnable() {
    renderThread.setOpen(true);
  }

  @Override
  protected void onDisable() {
    renderThread.setOpen(false);
  }

  /** Configures an {@link RqlAppState}. Not thread-safe. */
  public static final class Builder {
    private final Application app;
    private final List<ComponentType> componentTypes = new ArrayList<>(ComponentType.STOCK);
    private @Nullable AssetFolder folder;
    private Consumer<Engine.Builder> settings = engine -> {};

    private Builder(Application app) {
      this.app = requireNonNull(app, "app");
    }

    /**
     * Names the folder that {@code jme.assets} lists, and the only one that {@code editor.save}
     * writes in. It is added to the asset manager's locators. Without one, nothing can be saved.
     *
     * @throws IllegalArgumentException if there is no such folder
     */
    public Builder assetFolder(Path folder) {
      this.folder = AssetFolder.at(folder);
      return this;
    }

    /** Lets {@code addComponent} add one of the game's controls, by its class's simple name. */
    public <T extends Control> Builder control(Class<T> type, Supplier<? extends T> factory) {
      componentTypes.add(0, ComponentType.of(type, factory));
      return this;
    }

    /** Configures the engine: mutations, budgets, hooks, the game's own sources and adapters. */
    public Builder engine(Consumer<Engine.Builder> configure) {
      settings = settings.andThen(configure);
      return this;
    }

    /** Makes the state and its engine. */
    public RqlAppState build() {
      return new RqlAppState(this);
    }
  }
}
