package org.rql4j.internal.run;

/**
 * Tells how much of the heap the engines may use: half of what the host leaves free. The JVM counts
 * garbage as used, so the best recent reading holds. Not thread-safe.
 */
final class HeapRoom {
  private static final long READING_NANOS = 1_000_000_000;

  /** A larger heap is never collected on request, as the pause would be long. */
  private static final long LARGEST_COLLECTED = 4L << 30;

  private final Runtime runtime = Runtime.getRuntime();
  private final boolean mayCollect = runtime.maxMemory() <= LARGEST_COLLECTED;

  /** Collectors need some room to work in, and make it long before this if they can. */
  private final long criticalBytes = Math.min(runtime.maxMemory() / 16, 64 << 20);

  private long best;
  private long bestAt = System.nanoTime();
  private long collectedAt = bestAt;
  private long pauseNanos;

  /**
   * The bytes that the engines may use in all. Before it answers with less than {@code wanted}, it
   * has the garbage collected, as the JDK does for direct buffers.
   */
  long available(long used, long wanted) {
    long now = System.nanoTime();
    long reading = read(used);
    // Collections for want of room take at most a twentieth of the time.
    long quietNanos = 20 * pauseNanos;
    if (reading >= best || now - bestAt > Math.max(READING_NANOS, quietNanos)) {
      best = reading;
      bestAt = now;
    }
    if (!mayCollect) {
      return reading == 0 ? 0 : best;
    }
    // With nothing free, the host may have filled the heap since, and a collection is near anyway.
    boolean due =
        best < wanted
            ? now - collectedAt >= quietNanos
            : reading == 0 && now - collectedAt >= quietNanos / 4;
    if (due) {
      System.gc();
      collectedAt = System.nanoTime();
      pauseNanos = collectedAt - now;
      best = read(used);
      bestAt = collectedAt;
    }
    return best;
  }

  private long read(long used) {
    long free = runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    return free < criticalBytes ? 0 : (free + used) / 2;
  }
}
