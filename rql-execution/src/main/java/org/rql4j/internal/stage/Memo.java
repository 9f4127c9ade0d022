package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Frame;
import org.rql4j.internal.run.Meter;

/** Tells whether what a subquery or join has built still holds, and accounts for its memory. */
final class Memo {
  private final Pipelines pipelines;
  private final Meter meter;
  private final @Nullable Frame holding;
  private long builtInRun = -1;
  private long charge;
  private long keptBefore;

  /** It holds for one run of the frame; without one, only for the current item. */
  Memo(Pipelines pipelines, @Nullable Frame holding) {
    this.pipelines = pipelines;
    this.meter = pipelines.binder.run().meter();
    this.holding = holding;
  }

  boolean lasts() {
    return holding != null;
  }

  boolean holds() {
    return holding != null && holding.runs() == builtInRun;
  }

  /** Comes before the building. */
  void begin() {
    meter.release(charge);
    pipelines.remembered -= charge;
    keptBefore = meter.kept() - pipelines.remembered;
  }

  /** Comes after it. What does not last is charged to the current item, and goes with that. */
  void end() {
    meter.keep(0);
    long built = meter.kept() - pipelines.remembered - keptBefore;
    if (holding == null) {
      meter.release(built);
      meter.build(built);
    } else {
      builtInRun = holding.runs();
      charge = built;
      pipelines.remembered += built;
    }
  }
}
