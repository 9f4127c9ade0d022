package org.rql4j.internal.exec;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.mutate.Transaction;
import org.rql4j.internal.mutate.WriteLease;
import org.rql4j.result.Code;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

/**
 * Makes the changes of an engine and its views one at a time, in the order in which they came. The
 * holder has a lease of its own timeout. Once that has run out, the next in line takes over, unless
 * the holder is in a hook. Thread-safe.
 */
final class ChangeLock {
  private final ReentrantLock guard = new ReentrantLock();
  private final Condition changed = guard.newCondition();
  private final Deque<Lease> waiting = new ArrayDeque<>();

  /** A method that a request calls may make requests of its own, which use the same lease. */
  private final IdentityHashMap<Thread, Lease> leases = new IdentityHashMap<>(4);

  private @Nullable Lease holder;

  /** Runs work while no other request changes anything. */
  QueryResult exclusively(long timeoutMs, Function<Request, QueryResult> work) {
    Waiter.expect(timeoutMs);
    Thread thread = Thread.currentThread();
    Lease lease;
    guard.lock();
    try {
      lease = leases.computeIfAbsent(thread, key -> new Lease());
    } finally {
      guard.unlock();
    }
    Request outer = lease.request;
    var request = new Request(lease, outer, timeoutMs);
    try {
      if (!lease.take(request.timeoutNanos, request.timeoutNanos)) {
        throw new RqlException(
            Code.TIMEOUT,
            "another change was still under way after "
                + timeoutMs
                + " ms (timeoutMs); nothing ran",
            "try again");
      }
      lease.request = request;
      request.restartClock();
      return work.apply(request);
    } catch (InterruptedException e) {
      thread.interrupt();
      throw new RqlException(Code.TIMEOUT, "the query's thread was interrupted; nothing ran");
    } finally {
      lease.request = outer;
      if (outer == null) {
        lease.end(thread);
      }
    }
  }

  /** One thread's hold on the lock. */
  private final class Lease {
    private long since;
    private long lengthNanos;
    private int hooks;
    private boolean overtaken;

    /** The innermost request. Only the lease's own thread uses it. */
    @Nullable Request request;

    /** Takes the lock or renews the lease; false if the wait was in vain. */
    boolean take(long waitNanos, long leaseNanos) throws InterruptedException {
      guard.lockInterruptibly();
      try {
        if (holder != this && !awaitTurn(waitNanos)) {
          return false;
        }
        // A request inside another must not cut that one's lease short.
        long now = System.nanoTime();
        lengthNanos =
            holder == this ? Math.max(leaseNanos, lengthNanos - (now - since)) : leaseNanos;
        since = now;
        holder = this;
        return true;
      } finally {
        guard.unlock();
      }
    }

    private boolean awaitTurn(long waitNanos) throws InterruptedException {
      long began = System.nanoTime();
      waiting.add(this);
      try {
        while (true) {
          long untilMine =
              waiting.peek() != this ? Long.MAX_VALUE : holder == null ? 0 : holder.nanosLeft();
          long patience = waitNanos - (System.nanoTime() - began);
          if (untilMine <= 0) {
            if (holder != null) {
              holder.overtaken = true;
            }
            return true;
          } else if (patience <= 0) {
            return false;
          }
          changed.await(Math.min(untilMine, patience), NANOSECONDS);
        }
      } finally {
        waiting.remove(this);
        changed.signalAll();
      }
    }

    private long nanosLeft() {
      return hooks > 0 ? Long.MAX_VALUE : lengthNanos - (System.nanoTime() - since);
    }

    /** Takes the lock whatever the wait, and tells whether it has ever been lost. */
    boolean regain(long leaseNanos, int moreHooks) {
      boolean interrupted = false;
      guard.lock();
      try {
        while (true) {
          try {
            take(Long.MAX_VALUE, leaseNanos);
            hooks += moreHooks;
            changed.signalAll();
            return overtaken;
          } catch (InterruptedException e) {
            interrupted = true;
          }
        }
      } finally {
        guard.unlock();
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
      }
    }

    void end(Thread thread) {
      guard.lock();
      try {
        leases.remove(thread);
        if (holder == this) {
          holder = null;
          changed.signalAll();
        }
      } finally {
        guard.unlock();
      }
    }
  }

  /** One request under the lock, with the deadline of the statement that it is at. */
  static final class Request implements WriteLease {
    private final Lease lease;
    private final @Nullable Request outer;
    private final long timeoutMs;
    private final long timeoutNanos;
    private long began;

    /** The transaction that is under way. */
    private @Nullable Transaction open;

    private Request(Lease lease, @Nullable Request outer, long timeoutMs) {
      this.lease = lease;
      this.outer = outer;
      this.timeoutMs = timeoutMs;
      this.timeoutNanos = MILLISECONDS.toNanos(timeoutMs);
    }

    /** The transaction whose method or hook has made this request. */
    @Nullable Transaction enclosing() {
      return outer == null ? null : outer.open != null ? outer.open : outer.enclosing();
    }

    void setOpen(@Nullable Transaction transaction) {
      open = transaction;
    }

    /** Gives the next statement its time, provided that the last one kept to its own. */
    void beginStatement(boolean first) {
      if (!first) {
        requireInTime();
      }
      lease.regain(timeoutNanos, 0);
      restartClock();
    }

    private void restartClock() {
      began = System.nanoTime();
    }

    @Override
    public void requireInTime() {
      if (System.nanoTime() - began > timeoutNanos) {
        throw new RqlException(
            Code.TIMEOUT,
            "the change ran for more than " + timeoutMs + " ms (timeoutMs)",
            "a getter, setter or method is slow; change fewer items at a time");
      }
    }

    @Override
    public void beginWrite() {
      if (!isEarly()) {
        requireInTime();
        regain();
      }
      Waiter.expectChange();
    }

    @Override
    public void runHook(Runnable hook) {
      lease.regain(timeoutNanos, 1);
      try {
        hook.run();
      } finally {
        lease.regain(timeoutNanos, -1);
      }
    }

    @Override
    public void runApproval(Runnable hook) {
      long asked = System.nanoTime();
      Waiter.expectHostCode();
      runHook(hook);
      began += System.nanoTime() - asked;
      Waiter.expect(timeoutMs);
    }

    @Override
    public boolean regain() {
      return !isEarly() && lease.regain(timeoutNanos, 0);
    }

    /** Whether the lease is neither lost nor about to run out. */
    private boolean isEarly() {
      return System.nanoTime() - began < timeoutNanos / 2;
    }
  }
}
