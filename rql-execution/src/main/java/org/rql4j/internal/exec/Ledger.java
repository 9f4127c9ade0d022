package org.rql4j.internal.exec;

import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.mutate.Journal;
import org.rql4j.internal.mutate.Transaction;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

/** What an engine remembers of its changes, and the lock that makes them one at a time. */
final class Ledger {
  private static final int MAX_REVIEWS = 32;

  private final int historySize;
  private final ReentrantLock lock = new ReentrantLock();
  private final Deque<Journal> done = new ArrayDeque<>();
  private final Deque<Journal> undone = new ArrayDeque<>();
  private final Map<String, Reviewed> reviews = new LinkedHashMap<>();

  /** The transaction of the thread that holds the lock. */
  private @Nullable Transaction open;

  Ledger(int historySize) {
    this.historySize = historySize;
  }

  /** Runs work while no other thread changes anything. A thread that is at it may nest. */
  QueryResult exclusively(long timeoutMs, Supplier<QueryResult> work) {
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

  synchronized void record(Journal step) {
    undone.clear();
    done.push(step);
    if (done.size() > historySize) {
      done.removeLast();
    }
  }

  /** The steps to undo, or else to redo, the next one first. */
  synchronized List<Journal> steps(boolean back) {
    return List.copyOf(back ? done : undone);
  }

  synchronized @Nullable Journal next(boolean back) {
    return (back ? done : undone).peek();
  }

  /** Replaces a step that has been reversed by its opposite, unless it was forgotten meanwhile. */
  @SuppressWarnings("ReferenceEquality") // Two requests with one text are still two steps.
  synchronized void turn(boolean back, Journal reversed, Journal opposite) {
    if (next(back) == reversed) {
      (back ? done : undone).pop();
      (back ? undone : done).push(opposite);
    }
  }

  synchronized void forgetNewest() {
    done.poll();
  }

  synchronized void clear() {
    done.clear();
    undone.clear();
  }

  /** The token under which the review is kept. Nobody can guess it. */
  synchronized String keep(Reviewed reviewed) {
    String token = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    reviews.put(token, reviewed);
    if (reviews.size() > MAX_REVIEWS) {
      reviews.remove(reviews.keySet().iterator().next());
    }
    return token;
  }

  synchronized @Nullable Reviewed take(String token) {
    return reviews.remove(token.strip());
  }
}
