package org.rql4j.internal.exec;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Thrown;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;
import org.slf4j.LoggerFactory;

/** Runs work on the host's executor and waits for it. Thread-safe. */
final class Dispatcher {
  private final Executor executor;

  /** Set on a thread while it does this engine's work, which must not wait for itself. */
  private final ThreadLocal<Boolean> working = new ThreadLocal<>();

  Dispatcher(Executor executor) {
    this.executor = executor;
  }

  /**
   * What the work gives or throws. Work that has not begun within the timeout never runs; work that
   * has begun is waited for to its end, so that the caller learns what it changed.
   */
  <T extends @Nullable Object> T run(long timeoutMs, Supplier<T> work) {
    if (working.get() != null) {
      return work.get();
    }
    Waiter.expect(timeoutMs);
    Context context = Context.current();
    var task = new Task<T>(timeoutMs, () -> context.call(work));
    try {
      executor.execute(task);
    } catch (RuntimeException e) {
      boolean refused = task.claim();
      if (refused && e instanceof RqlException explained) {
        throw explained;
      }
      LoggerFactory.getLogger(Dispatcher.class).warn("The executor failed", e);
      // An executor that wraps the work in a transaction fails like this when it cannot commit.
      String when =
          refused
              ? "refused the request, so nothing ran: "
              : "failed after the request had run, so its changes may not have been kept: ";
      throw new RqlException(Code.INTERNAL_ERROR, "the host's executor " + when + Thrown.name(e));
    }
    return task.await();
  }

  private final class Task<T extends @Nullable Object> implements Runnable {
    private final long submitted = System.nanoTime();
    private final long timeoutMs;
    private final Supplier<T> work;
    private final AtomicBoolean claimed = new AtomicBoolean();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final CompletableFuture<T> outcome = new CompletableFuture<>();

    Task(long timeoutMs, Supplier<T> work) {
      this.timeoutMs = timeoutMs;
      this.work = work;
    }

    /** Whoever claims the task first decides: the executor runs it, the caller gives it up. */
    boolean claim() {
      return claimed.compareAndSet(false, true);
    }

    @Override
    public void run() {
      if (!claim()) {
        return;
      }
      // An executor that takes a lock keeps the caller's own thread waiting.
      boolean late = nanosLeft() < 0;
      working.set(true);
      try {
        if (late) {
          throw notRun();
        }
        outcome.complete(work.get());
      } catch (Throwable thrown) {
        outcome.completeExceptionally(thrown);
      } finally {
        working.remove();
        ended.countDown();
      }
    }

    T await() {
      try {
        if (!ended.await(nanosLeft(), TimeUnit.NANOSECONDS) && claim()) {
          throw notRun();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        if (claim()) {
          throw new RqlException(Code.TIMEOUT, "the query's thread was interrupted; nothing ran");
        }
      }
      return Workers.resultOf(outcome);
    }

    private long nanosLeft() {
      return TimeUnit.MILLISECONDS.toNanos(timeoutMs) - (System.nanoTime() - submitted);
    }

    private RqlException notRun() {
      return new RqlException(
          Code.TIMEOUT,
          "the host did not start the request within " + timeoutMs + " ms (timeoutMs); nothing ran",
          "the program is busy or paused; try again");
    }
  }
}
