package org.rql4j.jvm;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A logging library whose output can be copied and whose levels can be changed. */
interface LoggingSystem {
  String ROOT = "ROOT";

  /** Those in use: java.util.logging, and Logback where SLF4J is bound to it. */
  static List<LoggingSystem> inUse() {
    String binding = LoggerFactory.getILoggerFactory().getClass().getName();
    return binding.equals("ch.qos.logback.classic.LoggerContext")
        ? List.of(new Logback(), new JavaLogging(true))
        : List.of(new JavaLogging(false));
  }

  String name();

  /** Copies entries into the buffer until the result is run. */
  Runnable capture(LogBuffer buffer);

  /** The names of the loggers that exist and of their ancestors. */
  Collection<String> loggerNames();

  /** The logger's own level; null if it inherits one. */
  @Nullable LogType level(String logger);

  LogType effectiveLevel(String logger);

  void setLevel(String logger, @Nullable LogType level);

  /** What puts the logger's level back exactly, also one that no {@link LogType} stands for. */
  Runnable snapshot(String logger);
}
