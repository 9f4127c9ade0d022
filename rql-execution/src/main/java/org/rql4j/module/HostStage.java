package org.rql4j.module;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A host's own pipeline stage. Items are pushed through it one at a time, so it is lazy. Several
 * threads may call {@link #start} at once; the {@link Step} that it gives is used by one thread,
 * for one run.
 */
@FunctionalInterface
public interface HostStage {
  /**
   * Prepares one run of the stage, before any item is read.
   *
   * @param operands the stage's unnamed operands, in written order
   * @param options its {@code name=value} options
   * @throws IllegalArgumentException to refuse the operands; the query fails with its message
   */
  Step start(List<Operand> operands, Map<String, Operand> options);

  /** An expression that the query gave to the stage. */
  @FunctionalInterface
  interface Operand {
    /**
     * Its value for an item, which may be null. The result is also null if the value is missing or
     * an error.
     */
    @Nullable Object valueFor(@Nullable Object item);
  }

  /** The rest of the pipeline. */
  @FunctionalInterface
  interface Downstream {
    /** Passes an item on, and tells whether more are wanted. */
    boolean push(@Nullable Object item);
  }

  /** The stage's state during one run. */
  @FunctionalInterface
  interface Step {
    /** Takes an item, and tells whether more are wanted. A row arrives as a map of its columns. */
    boolean accept(@Nullable Object item, Downstream downstream);

    /** Called once, when no more items will come. */
    default void finish(Downstream downstream) {}
  }
}
