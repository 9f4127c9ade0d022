package org.rql4j.internal.run;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/**
 * The one bound on memory, for all engines, as they have one heap. Running work has an {@link
 * Account}, and what is kept between requests has a {@link Share}. When room is short, the largest
 * share sheds its oldest part; then work waits briefly for other work; then it is refused.
 *
 * <p>Queries that all grew at once would fill the bound together, and none could finish. So once
 * half of it is in use, only one large account may grow, the leader. Thread-safe.
 */
public final class SharedMemory {
  /** A quarter of the heap, and at most 1 GB. */
  public static final long LIMIT = Math.min(Runtime.getRuntime().maxMemory() / 4, 1L << 30);

  /** What any work may use without asking, so that most queries never come here. */
  public static final long UNCOUNTED = 64 << 10;

  private static final long SMALL = 1 << 20;
  private static final long LARGEST = LIMIT - LIMIT / 16;
  private static final long LONGEST_WAIT_NANOS = 1_000_000_000;

  private static final ReentrantLock LOCK = new ReentrantLock();
  private static final Condition RELEASED = LOCK.newCondition();
  private static final HeapRoom HEAP = new HeapRoom();
  private static final Set<Share> SHARES = ConcurrentHashMap.newKeySet();
  private static final ReferenceQueue<Keeper> COLLECTED = new ReferenceQueue<>();
  private static final AtomicLong KEPT = new AtomicLong();

  private static final Set<Account> ACCOUNTS = new HashSet<>();

  private static long running;
  private static @Nullable Account leader;

  private SharedMemory() {}

  /** Keeps something between requests that it can do without. */
  public interface Keeper {
    /** Lets go of its oldest part, and reduces its share by that. It must not wait for work. */
    void shed();
  }

  /** What one keeper holds. The share ends when its keeper is collected. */
  public static final class Share extends WeakReference<Keeper> {
    private final AtomicLong bytes = new AtomicLong();

    public Share(Keeper keeper) {
      super(keeper, COLLECTED);
    }

    /** Counts more bytes, or fewer. After more, {@link #trim} should follow. */
    public void add(long more) {
      if (bytes.getAndAdd(more) == 0) {
        forgetCollected();
        SHARES.add(this);
      }
      KEPT.addAndGet(more);
    }

    public long bytes() {
      return bytes.get();
    }
  }

  /** Sheds until all is within the bound. The caller must not hold a keeper's lock. */
  public static void trim() {
    if (KEPT.get() > SMALL) {
      LOCK.lock();
      try {
        long bound = bound(0);
        while (running + KEPT.get() > bound && shed(bound)) {
          // Each round drops one part.
        }
      } finally {
        LOCK.unlock();
      }
    }
  }

  private static long bound(long more) {
    forgetCollected();
    long used = running + KEPT.get();
    long available = HEAP.available(used, Math.min(used + more, LIMIT));
    // A host whose heap is nearly full is one that somebody wants to look into.
    return Math.max(SMALL, Math.min(available, LIMIT));
  }

  /** False if what is kept is too little to matter: no query wipes out an ordinary history. */
  private static boolean shed(long bound) {
    Share largest = null;
    for (Share share : SHARES) {
      largest = largest == null || share.bytes() > largest.bytes() ? share : largest;
    }
    if (largest == null || KEPT.get() <= Math.max(bound / 16, SMALL)) {
      return false;
    }
    Keeper keeper = largest.get();
    long before = largest.bytes();
    if (keeper == null) {
      forget(largest);
    } else {
      keeper.shed();
    }
    return largest.bytes() != before;
  }

  private static void forgetCollected() {
    for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
      forget((Share) gone);
    }
  }

  private static void forget(Share share) {
    SHARES.remove(share);
    KEPT.addAndGet(-share.bytes.getAndSet(0));
  }

  /** What one piece of running work holds. One thread uses it, and has to close it. */
  public static final class Account implements AutoCloseable {
    private final Thread thread = Thread.currentThread();
    private final long opened = System.nanoTime();
    private final long timeoutNanos;
    private long bytes;
    private long waitedNanos;
    private boolean starved;

    /** For work that has this much time left. */
    public Account(long timeoutNanos) {
      this.timeoutNanos = timeoutNanos;
    }

    /** Grows to hold at least {@code needed} bytes, and tells how many it holds; or throws. */
    public long growTo(long needed) {
      if (needed <= Math.max(bytes, UNCOUNTED)) {
        return Math.max(bytes, UNCOUNTED);
      } else if (needed > LARGEST) {
        throw tooLarge(LARGEST);
      }
      LOCK.lock();
      try {
        while (!tryToGrow(needed)) {
          await();
        }
        return bytes;
      } finally {
        starved = false;
        LOCK.unlock();
      }
    }

    private boolean tryToGrow(long needed) {
      long more = needed - bytes;
      long bound = bound(more);
      // The last part is for ordinary queries, which large ones must not shut out.
      bound -= needed > SMALL ? bound / 16 : 0;
      if (needed > bound) {
        throw tooLarge(bound);
      } else if (needed > SMALL && running + more > bound / 2 && !mayLead()) {
        return false;
      }
      while (running + KEPT.get() + more > bound) {
        if (!shed(bound)) {
          if (ACCOUNTS.stream().allMatch(other -> other.thread == thread)) {
            throw tooLarge(Math.max(0, bound - KEPT.get()));
          } else if (!starved && isLeading()) {
            starved = true;
            leader = this;
            RELEASED.signalAll();
          }
          return false;
        }
      }
      // A little more than was asked for, so that the next values need not ask.
      long spare = Math.min(Math.max(UNCOUNTED, needed / 16), bound - running - KEPT.get() - more);
      bytes += more + Math.max(0, spare);
      running += more + Math.max(0, spare);
      ACCOUNTS.add(this);
      return true;
    }

    private boolean mayLead() {
      // A leader that is stuck in the host's code must not hold up all others.
      if (leader == null || System.nanoTime() - leader.opened > leader.timeoutNanos) {
        leader = this;
      }
      return isLeading();
    }

    /** Work that runs inside the leader's must not wait for it. */
    private boolean isLeading() {
      return leader != null && leader.thread == thread;
    }

    @SuppressWarnings("WaitNotInLoop") // Its caller loops.
    private void await() {
      long patience = Math.min(LONGEST_WAIT_NANOS, timeoutNanos / 2) - waitedNanos;
      boolean inTheWay = bytes > SMALL && leader != null && leader.starved && !isLeading();
      if (patience <= 0 || inTheWay) {
        throw new RqlException(
            Code.BUDGET_EXCEEDED,
            "other queries are using the memory that this one needs (the memory limit)",
            "try again, or filter before sort, distinct and group-by");
      }
      long began = System.nanoTime();
      try {
        RELEASED.await(patience, NANOSECONDS);
      } catch (InterruptedException e) {
        thread.interrupt();
        throw new RqlException(Code.TIMEOUT, "the query's thread was interrupted");
      }
      waitedNanos += System.nanoTime() - began;
    }

    private static RqlException tooLarge(long bound) {
      String limit =
          "the memory limit" + (bound < LARGEST / 2 ? ", as the host's heap is nearly full" : "");
      return new RqlException(
          Code.BUDGET_EXCEEDED,
          "the query builds more than " + (bound >> 20) + " MB of values (" + limit + ")",
          "build shorter strings and lists, or filter before sort, distinct and group-by");
    }

    long bytes() {
      return bytes;
    }

    @Override
    public void close() {
      if (bytes > 0 || leader == this) {
        LOCK.lock();
        try {
          ACCOUNTS.remove(this);
          running -= bytes;
          bytes = 0;
          leader = leader == this ? null : leader;
          RELEASED.signalAll();
        } finally {
          LOCK.unlock();
        }
      }
    }
  }
}
