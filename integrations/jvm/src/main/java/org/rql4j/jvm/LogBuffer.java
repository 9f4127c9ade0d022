package org.rql4j.jvm;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest log entries, bounded in number and in size. Thread-safe. */
final class LogBuffer {
  private static final int MAX_MESSAGE = 4_000;
  private static final int MAX_STACK_TRACE = 16_000;

  private final int capacity;
  private final Deque<LogEntry> entries = new ArrayDeque<>();
  private long lastSequence;

  LogBuffer(int capacity) {
    if (capacity < 1) {
      throw new IllegalArgumentException("the console must keep 1 entry or more, not " + capacity);
    }
    this.capacity = capacity;
  }

  synchronized void add(
      Instant time,
      LogType type,
      String logger,
      String thread,
      @Nullable String message,
      @Nullable String stackTrace) {
    if (entries.size() == capacity) {
      entries.removeFirst();
    }
    entries.add(
        new LogEntry(
            ++lastSequence,
            time,
            type,
            logger,
            thread,
            message == null ? "" : cut(message, MAX_MESSAGE),
            stackTrace == null ? null : cut(stackTrace, MAX_STACK_TRACE)));
  }

  static @Nullable String stackTraceOf(@Nullable Throwable thrown) {
    if (thrown == null) {
      return null;
    }
    var text = new StringWriter();
    thrown.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  /** Oldest first. */
  synchronized List<LogEntry> snapshot() {
    return List.copyOf(entries);
  }

  /** Ends at a space where it can: half a URL would no longer be seen to hold a password. */
  private static String cut(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int space = text.lastIndexOf(' ', limit);
    int end = space > limit / 2 ? space : limit;
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
  }
}
