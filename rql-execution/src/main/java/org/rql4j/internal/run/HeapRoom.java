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

  private final Runtime runtime = Runtime.getRuntime();
  private long best;
  private long bestUntil = System.nanoTime();
  private long nextCollection = System.nanoTime();

  /**
   * The bytes that the engines may use in all, up to {@code most}. Before it answers with less than
   * {@code wanted}, it has the garbage collected, as the JDK does for direct buffers.
   */
  long available(long used, long wanted, long most) {
    long began = System.nanoTime();
    note(used, began, began + READING_NANOS);
    if (best < wanted && began - nextCollection >= 0 && runtime.maxMemory() <= LARGEST_COLLECTED) {
      System.gc();
      long now = System.nanoTime();
      nextCollection = now + Math.max(READING_NANOS, PAUSES_APART * (now - began));
      bestUntil = now;
      note(used, now, nextCollection);
    }
    return Math.min(best, most);
  }

  private void note(long used, long now, long goodUntil) {
    long free = runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    long reading = (free + used) / 2;
    if (reading >= best || now - bestUntil >= 0) {
      best = reading;
      bestUntil = goodUntil - nextCollection > 0 ? goodUntil : nextCollection;
    }
  }
}
