package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.LegacyApplication;
import com.jme3.app.state.AppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.profile.AppProfiler;
import com.jme3.profile.AppStep;
import com.jme3.profile.SpStep;
import com.jme3.profile.VpStep;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Spatial;
import com.jme3.system.Timer;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pauses and steps a game, and lists its states. jME leaves all three to subclasses, so this uses
 * their protected members. For the render thread only.
 */
final class GameLoop {
  private static final float FRAME_RATE = 60;

  private final Application app;
  private final SceneGraph graph;
  private final List<Runnable> postponed = new ArrayList<>();
  private @Nullable Pause pause;
  private boolean stepping;

  GameLoop(Application app, SceneGraph graph) {
    this.app = app;
    this.graph = graph;
  }

  /** The attached states in the order of their updates, then those that start next frame. */
  List<AppState> states() {
    var states = new ArrayList<AppState>();
    for (String name : List.of("getStates", "getInitializing")) {
      try {
        Method getter = AppStateManager.class.getDeclaredMethod(name);
        getter.setAccessible(true);
        states.addAll(List.of((AppState[]) getter.invoke(app.getStateManager())));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("this version of jME does not list its states", e);
      }
    }
    return states;
  }

  boolean canPause() {
    return app instanceof LegacyApplication;
  }

  boolean isPaused() {
    return pause != null;
  }

  boolean isStepping() {
    return stepping;
  }

  /** The frames of a step run the game's queue, in the middle of the request that made the step. */
  void whenNotStepping(Runnable request) {
    if (stepping) {
      postponed.add(request);
    } else {
      request.run();
    }
  }

  void pause() {
    if (pause == null) {
      pause = new Pause((Float) requireNonNull(swap("speed", 0f)), app.getAppProfiler());
      swap("prof", pause);
    }
  }

  void resume() {
    if (pause != null) {
      swap("speed", pause.speed);
      swap("prof", pause.profiler);
      pause = null;
      // Or else the next frame would last as long as the pause did.
      app.getTimer().update();
    }
  }

  /** Runs whole frames of a fixed length at once, and leaves the game paused. */
  void step(int frames) {
    resume();
    Object timer = swap("timer", new FixedTimer(app.getTimer()));
    // A game may have stopped itself, as when the developer's terminal has the focus.
    Object unfocused = swap("paused", false);
    Object speed = swap("speed", 1f);
    if (!Objects.equals(speed, 0f)) {
      swap("speed", speed);
    }
    var undrawn = new Undrawn();
    Object profiler = swap("prof", undrawn);
    stepping = true;
    try {
      for (int i = 0; i < frames; i++) {
        ((LegacyApplication) app).update();
      }
    } finally {
      stepping = false;
      if (Objects.equals(speed, 0f)) {
        swap("speed", speed);
      }
      undrawn.show();
      swap("prof", profiler);
      swap("timer", timer);
      swap("paused", unfocused);
      pause();
      graph.changed();
      postponed.forEach(request -> app.enqueue(() -> whenNotStepping(request)));
      postponed.clear();
    }
  }

  /** Sets a field, and returns what it held. The public setters would also reset the timer. */
  private @Nullable Object swap(String name, @Nullable Object value) {
    try {
      Field field = LegacyApplication.class.getDeclaredField(name);
      field.setAccessible(true);
      Object old = field.get(app);
      field.set(app, value);
      return old;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this version of jME cannot be paused", e);
    }
  }

  /** At speed 0 jME draws nothing, and calls only its profiler. So this one keeps drawing. */
  private final class Pause extends FrameHook {
    final float speed;
    final @Nullable AppProfiler profiler;

    Pause(float speed, @Nullable AppProfiler profiler) {
      this.speed = speed;
      this.profiler = profiler;
    }

    @Override
    public void appStep(AppStep step) {
      if (step == AppStep.QueuedTasks) {
        graph.roots().forEach(Spatial::updateGeometricState);
        app.getRenderManager().render(0, app.getContext().isRenderable());
      }
    }
  }

  /** Hides the viewports from the renderer alone, as nobody would see the frames of a step. */
  private final class Undrawn extends FrameHook {
    private List<ViewPort> hidden = List.of();

    @Override
    public void appStep(AppStep step) {
      if (step == AppStep.RenderFrame) {
        hidden = graph.scenes().stream().filter(ViewPort::isEnabled).toList();
        hidden.forEach(view -> view.setEnabled(false));
      } else if (step == AppStep.EndFrame) {
        show();
      }
    }

    void show() {
      hidden.forEach(view -> view.setEnabled(true));
      hidden = List.of();
    }
  }

  /** A profiler is the only one whom jME tells of each part of a frame. */
  private abstract static class FrameHook implements AppProfiler {
    @Override
    public void appSubStep(String... names) {}

    @Override
    public void vpStep(VpStep step, ViewPort view, RenderQueue.Bucket bucket) {}

    @Override
    public void spStep(SpStep step, String... names) {}
  }

  /** Tells the real time, but makes every frame equally long. */
  private static final class FixedTimer extends Timer {
    private final Timer real;

    FixedTimer(Timer real) {
      this.real = real;
    }

    @Override
    public long getTime() {
      return real.getTime();
    }

    @Override
    public long getResolution() {
      return real.getResolution();
    }

    @Override
    public float getFrameRate() {
      return FRAME_RATE;
    }

    @Override
    public float getTimePerFrame() {
      return 1 / FRAME_RATE;
    }

    @Override
    public void update() {}

    @Override
    public void reset() {
      real.reset();
    }
  }
}
