package org.rql4j.internal.exec;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/**
 * A thread that waits for a tool's answer, and gives up when the work is overdue. The worker says
 * how long each of its steps may take, and begins none once the waiter has left. Thread-safe.
 */
public final class Waiter {
  /** Lets the engine report its own timeout first, as that one says more. */
  private static final long GRACE_MS = 250;

  /** For the host's own tools, interceptors and approvals. Most clients wait no longer. */
  private static final long HOST_CODE_MS = 60_000;

  // Not a monitor, as waiting on one would pin a virtual thread to its carrier.
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();

  private long stepBegan = System.nanoTime();
  private long allowedMs = HOST_CODE_MS;
  private long longestMs = HOST_CODE_MS;
  private volatile boolean inHostCode = true;
  private boolean changing;
  private boolean ended;
  private boolean left;

  /** Tells this thread's waiter, if it has one, that a step with this timeout begins. */
  static void expect(long timeoutMs) {
    Waiter waiter = Context.current().waiter();
    if (waiter != null) {
      waiter.update(() -> waiter.beginStep(timeoutMs));
    }
  }

  /** Tells this thread's waiter that the host's own code takes over, which has no timeout. */
  static void expectHostCode() {
    Waiter waiter = Context.current().waiter();
    if (waiter != null) {
      waiter.update(() -> waiter.allow(waiter.longestMs, true));
    }
  }

  static boolean expectsHostCode() {
    Waiter waiter = Context.current().waiter();
    return waiter != null && waiter.inHostCode;
  }

  /** Tells this thread's waiter that a change is about to be made; throws if it has left. */
  public static void expectChange() {
    Waiter waiter = Context.current().waiter();
    if (waiter != null) {
      waiter.update(waiter::beginChange);
    }
  }

  private void update(Runnable change) {
    lock.lock();
    try {
      change.run();
      changed.signal();
    } finally {
      lock.unlock();
    }
  }

  private void beginStep(long timeoutMs) {
    requirePresent();
    // A short step inside a long one leaves the long one its time.
    if (inHostCode || timeoutMs > allowedMs - elapsedMs()) {
      allow(timeoutMs, false);
    }
  }

  private void beginChange() {
    requirePresent();
    changing = true;
  }

  private void allow(long timeoutMs, boolean hostCode) {
    stepBegan = System.nanoTime();
    allowedMs = timeoutMs;
    longestMs = Math.max(longestMs, timeoutMs);
    inHostCode = hostCode;
  }

  private void requirePresent() {
    if (left) {
      throw new RqlException(Code.TIMEOUT, "the caller has stopped waiting");
    }
  }

  private long elapsedMs() {
    return NANOSECONDS.toMillis(System.nanoTime() - stepBegan);
  }

  void end() {
    update(() -> ended = true);
  }

  /** Waits for {@link #end}. Gives null if that came, or else the error to answer with. */
  @Nullable RqlException await() {
    lock.lock();
    try {
      while (!ended) {
        long overdueMs = elapsedMs() - allowedMs;
        if (overdueMs >= GRACE_MS) {
          return leave(
              "the host's code did not return within "
                  + allowedMs
                  + (inHostCode ? " ms" : " ms (timeoutMs)"));
        }
        changed.await(Math.min(-overdueMs, HOST_CODE_MS) + GRACE_MS, MILLISECONDS);
      }
      return null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return ended ? null : leave("the query's thread was interrupted");
    } finally {
      lock.unlock();
    }
  }

  private RqlException leave(String reason) {
    left = true;
    return changing
        ? new RqlException(
            Code.TIMEOUT,
            reason + "; the change had begun, and the part that is running may still complete",
            "query the objects to see their state before you send it again")
        : new RqlException(
            Code.TIMEOUT,
            reason + "; nothing was changed",
            "a getter, source or function may be blocked; leave it out of the query");
  }
}
