package org.rql4j.internal.run;

/**
 * Tells how much of the heap the engines may use: half of what the host leaves free. The JVM counts
 * garbage as used, so the best recent reading holds. Not thread-safe.
 */
final class HeapRoom {
  private static final long READING_NANOS = 1_000_000_000;

  /** A larger heap is not collected on request, as the pause would be long. */
  private static final long LARGEST_COLLECTED = 4L << 30;

  /** Collections on request take at most this part of the time. */
  private static final int PAUSES_APART = 20;

  private static final long MOST_SPARED = 64 << 20;

  private final Runtime runtime = Runtime.getRuntime();
  private long best;
  private boolean wasCritical;
  private long bestUntil = System.nanoTime();
  private long nextCollection = System.nanoTime();

  /**
   * The bytes that the engines may use in all, up to {@code most}. Before it answers with less than
   * {@code wanted}, it has the garbage collected, as the JDK does for direct buffers.
   */
  long available(long used, long wanted, long most) {
    long began = System.nanoTime();
    long free = free();
    // The host may have filled the heap since the best reading, which only a collection can tell.
    boolean doubtful = isCritical(free) && !wasCritical;
    if ((free + used) / 2 >= best || began - bestUntil >= 0 || isCritical(free)) {
      note(free, used, began);
    }
    boolean due = doubtful || began - nextCollection >= 0;
    if (best < wanted && due && runtime.maxMemory() <= LARGEST_COLLECTED) {
      System.gc();
      long now = System.nanoTime();
      nextCollection = now + Math.max(READING_NANOS, PAUSES_APART * (now - began));
      wasCritical = isCritical(free());
      note(free(), used, now);
    }
    return Math.min(best, most);
  }

  private void note(long free, long used, long now) {
    best = isCritical(free) ? 0 : (free + used) / 2;
    bestUntil = now + Math.max(READING_NANOS, nextCollection - now);
  }

  private long free() {
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }

  /** Collectors need some room to work in, and make it long before this if they can. */
  private boolean isCritical(long free) {
    return free < Math.min(runtime.maxMemory() / 16, MOST_SPARED);
  }
}
