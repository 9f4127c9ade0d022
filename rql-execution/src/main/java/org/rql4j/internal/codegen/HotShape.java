package org.rql4j.internal.codegen;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.type.PerClass;
import org.slf4j.LoggerFactory;

/** What all runs of one shape of stages share: how hot it is, and its code. Thread-safe. */
final class HotShape {
  private static final int MAX_COMPILATIONS = 4;

  private final long threshold;

  /** The engine compiles one shape at a time: a queue would hold on to the runs that filled it. */
  private final AtomicBoolean compiling;

  /** The elements to pass before the code is looked at again. Lost updates are harmless. */
  private long untilReview;

  private int compilations;

  /** Either {@code lasting} or the {@link Anchors} keep it alive. */
  private volatile Reference<@Nullable LoopCode> code = new WeakReference<>(null);

  @SuppressWarnings("UnusedVariable") // It only keeps the code alive.
  private @Nullable LoopCode lasting;

  HotShape(long threshold, AtomicBoolean compiling) {
    this.compiling = compiling;
    this.threshold = threshold;
    this.untilReview = threshold;
  }

  /** Whether the host wants even the shortest streams compiled, and at once. */
  boolean isEager() {
    return threshold < HotLoops.SHORTEST_STREAM;
  }

  @Nullable LoopCode code() {
    return code.get();
  }

  /**
   * Counts elements that have passed, and compiles if the segment has met classes new to the code.
   */
  void count(long elements, StageSegment segment) {
    if (compilations < MAX_COMPILATIONS && isReviewDue(elements)) {
      review(segment);
    }
  }

  private boolean isReviewDue(long elements) {
    if (!isEager() && code() != null) {
      // Threads that run one hot query would slow each other down by writing to a shared count.
      return ThreadLocalRandom.current().nextLong(threshold) < elements;
    }
    untilReview -= elements;
    return untilReview <= 0;
  }

  private synchronized void review(StageSegment segment) {
    untilReview = threshold;
    if (compiling.get() || compilations >= MAX_COMPILATIONS) {
      return;
    }
    LoopCode current = code();
    var profile = new Profile(segment, current == null ? null : current.profile());
    if (current != null && profile.size() == current.profile().size()) {
      return;
    }
    if (segment.access.isPositional()) {
      profile.sample(segment.elements);
    }
    if (isEager()) {
      publish(LoopCode.compile(segment, profile));
    } else if (compiling.compareAndSet(false, true)) {
      // Not in the common pool, which is the host's, and whose threads outlast their work.
      var thread =
          new Thread(null, new Compilation(this, segment, profile), "rql-compiler", 0, false);
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Without code, the shape stays in the tree or with the code that it has. */
  private synchronized void publish(@Nullable LoopCode made) {
    if (made == null) {
      compilations = MAX_COMPILATIONS;
      return;
    }
    // A stream that has shown no class yet is not worth one of the few compilations.
    compilations += made.profile().size() == 0 ? 0 : 1;
    Class<?> unloadable = made.profile().unloadable();
    lasting = unloadable == null ? made : null;
    // Code for an unrelated loader has no place to stay, so it lasts only while runs use it.
    if (unloadable != null && PerClass.lifetimeOf(unloadable) == PerClass.Lifetime.SHORTER) {
      Anchors.OF_CLASS.get(unloadable).put(this, made);
    }
    code = new WeakReference<>(made);
  }

  /**
   * Compiling takes tens of milliseconds at first, which would cost a game a frame. It reads only
   * the form of the query, and no object of the host's.
   */
  private record Compilation(HotShape shape, StageSegment segment, Profile profile)
      implements Runnable {
    @Override
    public void run() {
      try {
        shape.publish(LoopCode.compile(segment, profile));
      } catch (RuntimeException | LinkageError e) {
        LoggerFactory.getLogger(HotShape.class).warn("A query could not be compiled", e);
        shape.publish(null);
      } finally {
        shape.compiling.set(false);
      }
    }
  }

  /** Code that mentions a class which can be unloaded hangs on that class, and goes with it. */
  private static final class Anchors extends ClassValue<Map<HotShape, LoopCode>> {
    static final Anchors OF_CLASS = new Anchors();

    @Override
    protected Map<HotShape, LoopCode> computeValue(Class<?> type) {
      return Collections.synchronizedMap(new WeakHashMap<>());
    }
  }
}
