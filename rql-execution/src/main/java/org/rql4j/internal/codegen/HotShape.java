package org.rql4j.internal.codegen;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What all runs of one shape of stages share: how hot it is, and its code. Thread-safe. */
final class HotShape {
  private static final int MAX_COMPILATIONS = 4;

  private final long threshold;

  /** The elements to pass before the code is looked at again. Lost updates are harmless. */
  private long untilReview;

  private int compilations;

  /** Either {@code lasting} or the {@link Anchors} keep it alive. */
  private volatile Reference<@Nullable LoopCode> code = new WeakReference<>(null);

  @SuppressWarnings("UnusedVariable") // It only keeps the code alive.
  private @Nullable LoopCode lasting;

  HotShape(long threshold) {
    this.threshold = threshold;
    this.untilReview = threshold;
  }

  /** Whether the host wants even the shortest streams compiled. */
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
    if (compilations < MAX_COMPILATIONS) {
      untilReview -= elements;
      if (untilReview <= 0) {
        review(segment);
      }
    }
  }

  private synchronized void review(StageSegment segment) {
    untilReview = threshold;
    LoopCode current = code();
    var profile = new Profile(segment, current == null ? null : current.profile());
    if (compilations >= MAX_COMPILATIONS
        || (current != null && profile.size() == current.profile().size())) {
      return;
    }
    // A stream that has shown no class yet is not worth one of the few compilations.
    compilations += profile.size() == 0 ? 0 : 1;
    LoopCode made = LoopCode.compile(segment, profile);
    if (made == null) {
      compilations = MAX_COMPILATIONS;
      return;
    }
    Class<?> unloadable = profile.unloadable();
    lasting = unloadable == null ? made : null;
    if (unloadable != null) {
      Anchors.OF_CLASS.get(unloadable).put(this, made);
    }
    code = new WeakReference<>(made);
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
