package org.rql4j.jvm;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A logging library whose output can be copied and whose levels can be changed. */
interface LoggingSystem {
  String ROOT = "ROOT";

  /** Those in use: Logback and Log4j where their APIs lead to them, and then the JDK's. */
  static List<LoggingSystem> inUse() {
    var systems = new ArrayList<LoggingSystem>();
    String binding = LoggerFactory.getILoggerFactory().getClass().getName();
    if (binding.equals("ch.qos.logback.classic.LoggerContext")) {
      systems.add(new Logback());
    }
    LoggingSystem log4j = hasLog4jCore() ? Log4j.ifInUse() : null;
    if (log4j != null) {
      systems.add(log4j);
    }
    systems.add(new JavaLogging(!systems.isEmpty()));
    return List.copyOf(systems);
  }

  private static boolean hasLog4jCore() {
    try {
      Class.forName(
          "org.apache.logging.log4j.core.LoggerContext",
          false,
          LoggingSystem.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  /** The names, the packages that they lie in, and the root. */
  static Collection<String> withAncestors(Collection<String> loggers) {
    var names = new TreeSet<>(List.of(ROOT));
    for (String name : loggers) {
      for (String each = name; !each.isEmpty(); each = parentOf(each)) {
        names.add(each);
      }
    }
    return names;
  }

  /** Empty for the root. */
  static String parentOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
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
