package org.rql4j.mcp;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads of the HTTP server. The JDK's server has no time limit but a system property, which
 * is the host's, so this class drops a client that stalls while it sends or receives.
 */
final class Exchanges implements Executor {
  private static final int MAX_THREADS = 64;

  private final ThreadPoolExecutor threads =
      new ThreadPoolExecutor(
          MAX_THREADS,
          MAX_THREADS,
          30,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          task -> daemon(task, "rql-mcp"));
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(1, task -> daemon(task, "rql-mcp-timer"));

  /** For each thread that talks to a client, what will interrupt it, and so close its channel. */
  private final Map<Thread, Future<?>> alarms = new ConcurrentHashMap<>();

  private final Duration patience;

  Exchanges(Duration patience) {
    this.patience = patience;
    threads.allowCoreThreadTimeOut(true);
    timer.setRemoveOnCancelPolicy(true);
  }

  static Thread daemon(Runnable task, String name) {
    var thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public void execute(Runnable exchange) {
    threads.execute(
        () -> {
          setAlarm();
          try {
            exchange.run();
          } finally {
            clearAlarm();
          }
        });
  }

  /** Does the server's own part of an exchange, for which the client is not to blame. */
  <T extends @Nullable Object> T untimed(Supplier<T> work) {
    clearAlarm();
    try {
      return work.get();
    } finally {
      setAlarm();
    }
  }

  void close() {
    threads.shutdownNow();
    timer.shutdownNow();
  }

  private void setAlarm() {
    Thread thread = Thread.currentThread();
    try {
      alarms.put(
          thread, timer.schedule(() -> ring(thread), patience.toNanos(), TimeUnit.NANOSECONDS));
    } catch (RejectedExecutionException closed) {
      thread.interrupt();
    }
  }

  private synchronized void ring(Thread thread) {
    if (alarms.remove(thread) != null) {
      thread.interrupt();
    }
  }

  private synchronized void clearAlarm() {
    Future<?> alarm = alarms.remove(Thread.currentThread());
    if (alarm != null) {
      alarm.cancel(false);
    }
  }
}
