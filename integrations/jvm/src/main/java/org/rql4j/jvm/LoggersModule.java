package org.rql4j.jvm;

import static java.util.Objects.requireNonNullElse;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.rql4j.adapter.MemberTable;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The source {@code loggers}. */
final class LoggersModule implements RqlModule {
  private static final String GUIDE =
      """
      A logger's `level` is Trace, Debug, Info, Warning, Error, Fatal, Off, or null to inherit one.
      Packages are loggers too, and the topmost is `ROOT`.

      ```rql
      loggers | where level != null | select name level
      jvm.logger("com.example") | set level = "Debug"
      ```
      """;

  private final List<LoggingSystem> systems = LoggingSystem.inUse();

  /** One object for each logger, so that it is the same target in every request. */
  private final Map<Logger, WeakReference<Logger>> known = new WeakHashMap<>();

  /** Keeps those that exist. One that a query has only named is forgotten again. */
  private List<Logger> listed = List.of();

  private record Logger(LoggingSystem system, String name) {}

  @Override
  public void configure(ModuleContext context) {
    context
        .addSource(
            Source.of("loggers", this::loggers)
                .listOf(Logger.class)
                .describe("loggers and their levels"))
        .addFunction(
            HostFunction.of("jvm.logger", call -> named(call.get("name")))
                .parameter("name", String.class)
                .describe("a logger or package, also one that has not logged yet"))
        .addAdapter(new LogTypeAdapter())
        .addAdapter(View.object(Logger.class, "a logger or a package", LoggersModule::members))
        .addGuide("Loggers", GUIDE);
  }

  private synchronized List<Logger> loggers() {
    listed =
        systems.stream()
            .flatMap(system -> system.loggerNames().stream().map(name -> known(system, name)))
            .toList();
    return listed;
  }

  /** Of the library that has it, or else of the first. */
  private synchronized Logger named(String given) {
    String name =
        given.isEmpty() || given.equalsIgnoreCase(LoggingSystem.ROOT) ? LoggingSystem.ROOT : given;
    return loggers().stream()
        .filter(logger -> logger.name.equals(name))
        .findFirst()
        .orElseGet(() -> known(systems.get(0), name));
  }

  private Logger known(LoggingSystem system, String name) {
    var made = new Logger(system, name);
    return requireNonNullElse(known.computeIfAbsent(made, WeakReference::new).get(), made);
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
