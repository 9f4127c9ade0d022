package org.rql4j.jvm;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JDK's own logging. */
final class JavaLogging implements LoggingSystem {
  /** The JDK forgets a logger, and so its level, once nothing else refers to it. */
  private static final Set<Logger> CONFIGURED = ConcurrentHashMap.newKeySet();

  private static final Set<String> BRIDGES =
      Set.of(
          "org.slf4j.bridge.SLF4JBridgeHandler",
          "org.apache.logging.log4j.jul.Log4jBridgeHandler",
          "org.apache.logging.log4j.jul.LogManager");

  private final Logger root = Logger.getLogger("");
  private final boolean besideAnother;

  JavaLogging(boolean besideAnother) {
    this.besideAnother = besideAnother;
  }

  @Override
  public String name() {
    return "java.util.logging";
  }

  @Override
  public Runnable capture(LogBuffer buffer) {
    var handler = new Copier(buffer);
    Runnable attach =
        () -> {
          root.removeHandler(handler);
          root.addHandler(handler);
        };
    attach.run();
    // Reading a configuration removes every handler.
    LogManager.getLogManager().addConfigurationListener(attach);
    return () -> {
      LogManager.getLogManager().removeConfigurationListener(attach);
      root.removeHandler(handler);
    };
  }

  @Override
  public Collection<String> loggerNames() {
    return isBridged()
        ? List.of()
        : LoggingSystem.withAncestors(
            Collections.list(LogManager.getLogManager().getLoggerNames()));
  }

  @Override
  public @Nullable LogType level(String logger) {
    Level own = ownLevel(logger);
    return own == null ? null : typeOf(own);
  }

  @Override
  public LogType effectiveLevel(String logger) {
    for (String name = logger; !name.isEmpty(); name = LoggingSystem.parentOf(name)) {
      LogType own = level(name);
      if (own != null) {
        return own;
      }
    }
    return requireNonNullElse(level(ROOT), LogType.INFO);
  }

  @Override
  public void setLevel(String logger, @Nullable LogType level) {
    store(logger, level == null ? null : levelOf(level));
  }

  @Override
  public Runnable snapshot(String logger) {
    Level before = ownLevel(logger);
    return () -> store(logger, before);
  }

  private @Nullable Level ownLevel(String name) {
    Logger logger = name.equals(ROOT) ? root : LogManager.getLogManager().getLogger(name);
    return logger == null ? null : logger.getLevel();
  }

  private void store(String name, @Nullable Level level) {
    Logger logger = name.equals(ROOT) ? root : Logger.getLogger(name);
    logger.setLevel(level);
    CONFIGURED.add(logger);
  }

  /** Behind a bridge, the other library already has these loggers and their entries. */
  private boolean isBridged() {
    return besideAnother
        && Stream.concat(Stream.of(LogManager.getLogManager()), Stream.of(root.getHandlers()))
            .anyMatch(part -> BRIDGES.contains(part.getClass().getName()));
  }

  private static LogType typeOf(Level level) {
    LogType reached = LogType.TRACE;
    for (LogType type : LogType.values()) {
      if (type != LogType.FATAL && level.intValue() >= levelOf(type).intValue()) {
        reached = type;
      }
    }
    return reached;
  }

  private static Level levelOf(LogType type) {
    return switch (type) {
      case TRACE -> Level.FINEST;
      case DEBUG -> Level.FINE;
      case INFO -> Level.INFO;
      case WARNING -> Level.WARNING;
      case ERROR, FATAL -> Level.SEVERE;
      case OFF -> Level.OFF;
    };
  }

  private final class Copier extends Handler {
    private final LogBuffer buffer;
    private final SimpleFormatter formatter = new SimpleFormatter();

    Copier(LogBuffer buffer) {
      this.buffer = buffer;
    }

    @Override
    public void publish(LogRecord record) {
      if (isBridged()) {
        return;
      }
      try {
        String name = record.getLoggerName();
        buffer.add(
            record.getInstant(),
            typeOf(record.getLevel()),
            name == null || name.isEmpty() ? ROOT : name,
            Thread.currentThread().getName(),
            formatter.formatMessage(record),
            LogBuffer.stackTraceOf(record.getThrown()));
      } catch (RuntimeException unprintable) {
        // The program's log call must not fail because of this copy.
        reportError(null, unprintable, java.util.logging.ErrorManager.FORMAT_FAILURE);
      }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
