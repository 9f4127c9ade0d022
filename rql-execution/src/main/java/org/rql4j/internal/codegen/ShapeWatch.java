package org.rql4j.internal.codegen;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.stage.Accelerator;

/** Follows one stream of one run, and moves it to its shape's code as soon as there is any. */
final class ShapeWatch implements Accelerator.Watch {
  /** The JVM compiles a method sooner for many short calls than for a few long ones. */
  private static final int WARMING_BATCH = 64;

  private static final int WARMING_CALLS = 6_000;
  private static final int BATCH = 4_096;
  private static final int TREE_BATCH = 256;

  private final HotShape shape;
  private final StageSegment segment;
  private @Nullable LoopCode code;
  private Accelerator.@Nullable Loop loop;
  private int uncounted;

  ShapeWatch(HotShape shape, StageSegment segment) {
    this.shape = shape;
    this.segment = segment;
    adopt();
  }

  @Override
  public int batch() {
    if (code == null || shape.isEager()) {
      return shape.isEager() ? 2 : TREE_BATCH;
    }
    return code.calls < WARMING_CALLS ? WARMING_BATCH : BATCH;
  }

  @Override
  public Accelerator.@Nullable Loop loop() {
    if (code != null && code.calls < WARMING_CALLS) {
      code.calls++;
    }
    return loop;
  }

  @Override
  public void passed(int elements) {
    uncounted += elements;
    // The shape is shared between threads, so it is not written for each short list.
    if (uncounted >= HotLoops.SHORTEST_STREAM || shape.isEager()) {
      shape.count(uncounted, segment);
      uncounted = 0;
      adopt();
    }
  }

  private void adopt() {
    LoopCode latest = shape.code();
    if (latest != null && latest != code) {
      code = latest;
      loop = latest.bind(segment);
    }
  }
}
