package org.rql4j.jvm;

import static java.util.Objects.requireNonNullElse;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The platform threads at one moment. What needs a safepoint is fetched only when asked for. */
final class ThreadSnapshot {
  private static final int MAX_FRAMES = 256;

  private static final long SAMPLE_MILLIS = 200;

  private final ThreadMXBean jvm = ManagementFactory.getThreadMXBean();
  private final Map<Long, Entry> byId = new TreeMap<>();
  private long @Nullable [] deadlocked;
  private @Nullable Map<Long, Double> cpuPercents;

  ThreadSnapshot() {
    for (ThreadInfo info : jvm.getThreadInfo(jvm.getAllThreadIds())) {
      if (info != null) {
        byId.put(info.getThreadId(), new Entry(info));
      }
    }
  }

  List<Entry> threads() {
    return List.copyOf(byId.values());
  }

  private synchronized boolean isDeadlocked(long id) {
    if (deadlocked == null) {
      deadlocked = requireNonNullElse(jvm.findDeadlockedThreads(), new long[0]);
    }
    return Arrays.stream(deadlocked).anyMatch(each -> each == id);
  }

  /** All threads are watched at once, so a query waits once. */
  private synchronized Map<Long, Double> cpuPercents() {
    if (cpuPercents == null) {
      var before = new HashMap<Long, Long>();
      long start = System.nanoTime();
      byId.keySet().forEach(id -> before.put(id, cpuNanos(id)));
      try {
        Thread.sleep(SAMPLE_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      var used = new HashMap<Long, Double>();
      before.forEach(
          (id, earlier) -> {
            long now = cpuNanos(id);
            if (earlier >= 0 && now >= 0) {
              used.put(id, (double) (now - earlier));
            }
          });
      long elapsed = System.nanoTime() - start;
      used.replaceAll((id, nanos) -> Math.round(1000 * nanos / elapsed) / 10.0);
      cpuPercents = used;
    }
    return cpuPercents;
  }

  /** Negative if it is not known. */
  private long cpuNanos(long id) {
    return jvm.isThreadCpuTimeSupported() ? jvm.getThreadCpuTime(id) : -1;
  }

  /** One thread. It gives no way to the {@link Thread} itself. */
  final class Entry {
    final ThreadInfo info;

    private Entry(ThreadInfo info) {
      this.info = info;
    }

    @Nullable Entry blockedBy() {
      return byId.get(info.getLockOwnerId());
    }

    boolean deadlocked() {
      return isDeadlocked(info.getThreadId());
    }

    @Nullable Long cpuMillis() {
      long nanos = cpuNanos(info.getThreadId());
      return nanos < 0 ? null : TimeUnit.NANOSECONDS.toMillis(nanos);
    }

    @Nullable Double cpuPercent() {
      return cpuPercents().get(info.getThreadId());
    }

    /** Null if the thread has ended since. */
    @Nullable List<String> stack() {
      ThreadInfo now = jvm.getThreadInfo(info.getThreadId(), MAX_FRAMES);
      return now == null ? null : Arrays.stream(now.getStackTrace()).map(Entry::text).toList();
    }

    private static String text(StackTraceElement frame) {
      String method = frame.getClassName() + "." + frame.getMethodName();
      return frame.getLineNumber() < 0 ? method : method + ":" + frame.getLineNumber();
    }
  }
}
