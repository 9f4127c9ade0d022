package org.rql4j.jme;

import com.jme3.app.Application;
import com.jme3.app.state.AppState;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Runs requests at the start of a frame, where the scene may be changed. */
final class RenderThread implements Executor {
  private final Application app;
  private final SceneGraph graph;
  private final GameLoop loop;
  private final AppState state;
  private volatile @Nullable Thread thread;
  private volatile boolean open = true;

  RenderThread(Application app, SceneGraph graph, GameLoop loop, AppState state) {
    this.loop = loop;
    this.state = state;
    this.app = app;
    this.graph = graph;
  }

  /** Notes that the caller is the render thread. */
  void meet() {
    thread = Thread.currentThread();
  }

  void setOpen(boolean open) {
    this.open = open;
    if (!open) {
      // No request could end a pause any more.
      app.enqueue(loop::resume);
    }
  }

  @Override
  public void execute(Runnable request) {
    // Until its first frame, a state is not told that it has been disabled.
    if (!open || !state.isEnabled()) {
      throw new RqlException(
          Code.PERMISSION_DENIED, "the RqlAppState is disabled or detached, or the game has ended");
    } else if (isCurrent()) {
      // The thread cannot wait for its own next frame.
      graph.serve(request);
      return;
    }
    app.enqueue(
        () -> {
          meet();
          loop.whenNotStepping(() -> graph.serve(request));
        });
  }

  /** In {@code simpleInitApp} no state has been initialised yet, and only the stack can tell. */
  private boolean isCurrent() {
    if (thread != null) {
      return thread == Thread.currentThread();
    }
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames.anyMatch(
                    frame ->
                        frame.getDeclaringClass().isInstance(app)
                            && Set.of("initialize", "update").contains(frame.getMethodName())));
  }
}
