package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.ClassFilter;
import org.rql4j.internal.value.ListAccess;

/** Supplies compiled loops for the streams that are long or often repeated. */
public interface Accelerator {
  /** How many elements a stream must have before it is worth asking about. */
  int shortestStream();

  /** Starts to watch a stream; null if it is never compiled. */
  @Nullable Watch watch(Stream stream);

  /** One run's stream of these elements, through a gate into a sink. */
  record Stream(
      Run run,
      Object elements,
      ListAccess access,
      boolean fromSource,
      ClassFilter classFilter,
      Sink sink) {}

  /** Follows one stream. */
  interface Watch {
    /** How many elements to take before the next call of {@link #loop}. */
    int batch();

    /** The loop for the next batch; null leaves it to the tree. */
    @Nullable Loop loop();

    /** Notes that a batch has passed. */
    void passed(int elements);
  }

  /** Does for a batch of elements exactly what {@link Feeder#accept} does for each. */
  interface Loop {
    int STOPPED = -1;

    /**
     * Runs the elements from one position up to another, and returns the position that it reached,
     * or {@link #STOPPED} if the sink wants no more.
     *
     * @param elements a list, an array, or an iterator that stands at {@code from}
     */
    int run(Object elements, int from, int to);
  }
}
