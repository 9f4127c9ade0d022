package org.rql4j.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.rql4j.adapter.MemberTable;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The source {@code loggers}. */
final class LoggersModule implements RqlModule {
  private static final String GUIDE =
      """
      A logger's `level` is Trace, Debug, Info, Warning, Error, Off, or null to inherit one.
      Packages are loggers too, and the topmost is `ROOT`.

      ```rql
      loggers | where level != null | select name level
      loggers | where name == "com.example" | set level = "Debug"
      ```
      """;

  private final List<LoggingSystem> systems = LoggingSystem.inUse();

  /** One object for each logger, so that it is the same target in every request. */
  private final Map<Logger, Logger> known = new ConcurrentHashMap<>();

  private record Logger(LoggingSystem system, String name) {}

  @Override
  public void configure(ModuleContext context) {
    context
        .addSource(
            Source.of("loggers", this::loggers)
                .listOf(Logger.class)
                .describe("loggers and their levels"))
        .addAdapter(View.object(Logger.class, "a logger or a package", LoggersModule::members))
        .addGuide("Loggers", GUIDE);
  }

  private List<Logger> loggers() {
    var all = new ArrayList<Logger>();
    for (LoggingSystem system : systems) {
      for (String name : system.loggerNames()) {
        all.add(known.computeIfAbsent(new Logger(system, name), made -> made));
      }
    }
    return all;
  }

  private static void members(MemberTable<Logger> members) {
    members.add("name", String.class, Logger::name);
    members
        .add("level", LogType.class, logger -> logger.system.level(logger.name))
        .describe("null inherits the parent's")
        .setter((logger, level) -> logger.system.setLevel(logger.name, level))
        .restore(logger -> logger.system.snapshot(logger.name))
        .require(
            (logger, level) -> level != null || !logger.name.equals(LoggingSystem.ROOT),
            "the root logger has no parent to inherit a level from");
    members.add(
        "effectiveLevel", LogType.class, logger -> logger.system.effectiveLevel(logger.name));
    members.add("system", String.class, logger -> logger.system.name());
  }

  @Override
  public String name() {
    return "jvm.loggers";
  }
}
