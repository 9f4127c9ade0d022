package org.rql4j.jvm;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One log call. It holds text only, so the buffer keeps none of the program's objects alive. */
record LogEntry(
    long sequence,
    Instant time,
    LogType logType,
    String logger,
    String thread,
    String message,
    @Nullable String stackTrace) {

  /** The first line of the stack trace: the exception's class and message. */
  @Nullable String exception() {
    return stackTrace == null ? null : stackTrace.lines().findFirst().orElse("");
  }
}
