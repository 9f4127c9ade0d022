package org.rql4j.jvm;

import java.time.Instant;
import java.util.List;
import org.rql4j.access.SecretRule;
import org.rql4j.adapter.MemberTable;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/**
 * The source {@code console}: what java.util.logging, Logback and Log4j have logged since this
 * module was made. Several engines can share it.
 */
public final class ConsoleModule implements RqlModule, AutoCloseable {
  private static final String GUIDE =
      """
      `console` holds the latest log entries, oldest first. `logType` is Trace, Debug, Info, Warning,
      Error or Fatal, in that order. Name `stackTrace` to see it.

      ```rql
      console | where logType == "Error" | sort sequence desc | first 5 | select message
      console | where logType >= "Warning" | group-by logger
      ```
      """;

  private final LogBuffer buffer;
  private final List<Runnable> detachments;

  ConsoleModule(int capacity) {
    buffer = new LogBuffer(capacity);
    detachments = LoggingSystem.inUse().stream().map(system -> system.capture(buffer)).toList();
  }

  @Override
  public void configure(ModuleContext context) {
    SecretRule secrets = context.secrets();
    context
        .addSource(
            Source.of("console", buffer::snapshot)
                .listOf(LogEntry.class)
                .describe("the latest log entries, oldest first"))
        .addAdapter(new LogTypeAdapter())
        .addAdapter(View.object(LogEntry.class, "a log entry", table -> members(table, secrets)))
        .addGuide("Logs", GUIDE);
  }

  private static void members(MemberTable<LogEntry> members, SecretRule secrets) {
    members.add("sequence", long.class, LogEntry::sequence);
    members.add("time", Instant.class, LogEntry::time);
    members.add("logType", LogType.class, LogEntry::logType);
    members.add("logger", String.class, LogEntry::logger);
    members.add("thread", String.class, LogEntry::thread);
    members.add("message", String.class, entry -> secrets.redact(entry.message()));
    members.add("exception", String.class, entry -> secrets.redact(entry.exception()));
    members.add("stackTrace", String.class, entry -> secrets.redact(entry.stackTrace()));
    members.identity("sequence").display("message").explicitOnly("stackTrace");
  }

  @Override
  public String name() {
    return "jvm.console";
  }

  /** Stops copying log entries. Those already kept can still be queried. */
  @Override
  public void close() {
    detachments.forEach(Runnable::run);
  }
}
