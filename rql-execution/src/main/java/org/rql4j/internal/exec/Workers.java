package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/**
 * Runs each piece of work on a thread that ends with it, so that its caller can leave when the
 * host's code blocks. That code is never interrupted: an interrupt closes the file channel that it
 * may be using. Thread-safe.
 */
public final class Workers {
  private static final int MAX_BLOCKED = 256;

  /** An agent that keeps repeating a request must not use up the threads of all others. */
  private static final int MAX_BLOCKED_ALIKE = 16;

  private final UnaryOperator<Runnable> decorator;

  /** The requests whose callers have left, and whose threads have not ended. */
  private final List<Job<?>> blocked = new ArrayList<>();

  public Workers(UnaryOperator<Runnable> decorator) {
    this.decorator = decorator;
  }

  /**
   * What the work gives or throws, or an {@link RqlException} once it is overdue.
   *
   * @param request equal for requests that do the same
   */
  public <T> T call(Object request, Supplier<T> work) {
    requireRoom(request);
    var job = new Job<T>(request);
    Context context = Context.current().with(job.waiter);
    Runnable task = decorator.apply(() -> job.outcome.complete(context.call(work)));
    var thread = new Thread(() -> run(job, task), "rql-tool");
    thread.setDaemon(true);
    thread.start();
    RqlException overdue = job.waiter.await();
    if (overdue != null) {
      noteBlocked(job);
      throw overdue;
    }
    return requireNonNull(resultOf(job.outcome));
  }

  /** What work on another thread gave or threw. */
  static <T extends @Nullable Object> T resultOf(CompletableFuture<T> outcome) {
    try {
      return outcome.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private void run(Job<?> job, Runnable task) {
    try {
      task.run();
      if (!job.outcome.isDone()) {
        throw new IllegalStateException("the decorator did not run the tool");
      }
    } catch (Throwable thrown) {
      job.outcome.completeExceptionally(thrown);
    } finally {
      forget(job);
      job.waiter.end();
    }
  }

  private synchronized void noteBlocked(Job<?> job) {
    if (!job.outcome.isDone()) {
      blocked.add(job);
    }
  }

  private synchronized void forget(Job<?> job) {
    blocked.remove(job);
  }

  private synchronized void requireRoom(Object request) {
    long alike = blocked.stream().filter(job -> job.request.equals(request)).count();
    if (alike >= MAX_BLOCKED_ALIKE || blocked.size() >= MAX_BLOCKED) {
      String which = alike >= MAX_BLOCKED_ALIKE ? alike + " such" : blocked.size() + " earlier";
      throw new RqlException(
          Code.TIMEOUT,
          which + " requests are still blocked in the host's code; nothing ran",
          "leave out the getter, source or method that blocks, or try again later");
    }
  }

  private static final class Job<T> {
    final Object request;
    final Waiter waiter = new Waiter();
    final CompletableFuture<T> outcome = new CompletableFuture<>();

    Job(Object request) {
      this.request = request;
    }
  }
}
