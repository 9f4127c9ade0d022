package org.rql4j.internal.codegen;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.stage.Accelerator;

/**
 * Follows one stream of one run, and moves it to its shape's code once that is the faster. New code
 * is slower than the tree until the JVM has compiled it, so at first it gets only a few batches.
 */
final class ShapeWatch implements Accelerator.Watch {
  private static final int TREE_BATCH = 128;

  /** The JVM compiles a method sooner for many short calls than for a few long ones. */
  private static final int TRIAL_BATCH = 32;

  /** So many trials at once bring the JVM to compile; later ones only check whether it has. */
  private static final int WARMING_TRIALS = 1_500;

  private static final int MAX_TRIALS = 20_000;

  private final HotShape shape;
  private final StageSegment segment;
  private final Meter meter;
  private @Nullable LoopCode code;
  private Accelerator.@Nullable Loop loop;
  private int uncounted;
  private boolean onTrial;
  private long batchStart;
  private double treeNanosEach;

  ShapeWatch(HotShape shape, StageSegment segment) {
    this.shape = shape;
    this.segment = segment;
    this.meter = segment.run.meter();
    adopt();
  }

  @Override
  public int batch() {
    if (shape.isEager()) {
      return 2;
    } else if (code == null) {
      return TREE_BATCH;
    }
    return code.ready ? meter.batch() : onTrial ? Math.min(TRIAL_BATCH, meter.batch()) : TREE_BATCH;
  }

  @Override
  public Accelerator.@Nullable Loop loop() {
    if (code == null) {
      return null;
    } else if (!code.ready && !shape.isEager()) {
      batchStart = System.nanoTime();
      if (!onTrial) {
        return null;
      }
    }
    meter.lend();
    return loop;
  }

  @Override
  public void passed(int elements) {
    meter.reclaim();
    if (code != null && !code.ready && batchStart != 0 && elements > 0) {
      judge(code, (System.nanoTime() - batchStart) / (double) elements);
    }
    uncounted += elements;
    // The shape is shared between threads, so it is not written for each short list.
    if (uncounted >= HotLoops.SHORTEST_STREAM || shape.isEager()) {
      shape.count(uncounted, segment);
      uncounted = 0;
      adopt();
    }
  }

  private void judge(LoopCode tried, double nanosEach) {
    if (!onTrial) {
      treeNanosEach = nanosEach;
      onTrial = true;
      return;
    }
    tried.wins = nanosEach < treeNanosEach ? tried.wins + 1 : 0;
    tried.ready = ++tried.trials > MAX_TRIALS || (tried.trials > WARMING_TRIALS && tried.wins > 8);
    onTrial = tried.trials < WARMING_TRIALS;
  }

  private void adopt() {
    LoopCode latest = shape.code();
    if (latest != null && latest != code) {
      code = latest;
      loop = latest.bind(segment);
      onTrial = latest.trials < WARMING_TRIALS;
    }
  }
}
