package org.rql4j.internal.exec;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.mutate.Transaction;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/** Makes the changes of an engine and its views one at a time. */
final class ChangeLock {
  private final ReentrantLock lock = new ReentrantLock();

  /** The transaction of the thread that holds the lock. */
  private @Nullable Transaction open;

  /** Runs work while no other thread changes anything. A thread that is at it may nest. */
  QueryResult exclusively(long timeoutMs, Supplier<QueryResult> work) {
    Waiter.expect(timeoutMs);
    try {
      if (!lock.tryLock(timeoutMs, TimeUnit.MILLISECONDS)) {
        return QueryResult.failure(
            Diagnostic.error(
                    Code.TIMEOUT,
                    "another change was still under way after "
                        + timeoutMs
                        + " ms (timeoutMs); nothing ran")
                .withHint("try again"));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return QueryResult.failure(
          Diagnostic.error(Code.TIMEOUT, "the query's thread was interrupted; nothing ran"));
    }
    Transaction outer = open;
    try {
      return work.get();
    } finally {
      open = outer;
      lock.unlock();
    }
  }

  /** The transaction that this thread is inside of. Only for the holder of the lock. */
  @Nullable Transaction open() {
    return open;
  }

  void setOpen(@Nullable Transaction transaction) {
    open = transaction;
  }
}
