package org.rql4j.jvm;

import java.beans.PropertyChangeListener;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.config.Property;
import org.jspecify.annotations.Nullable;

/** Log4j 2. No other class names its types, so it need not be present. */
final class Log4j implements LoggingSystem {
  private final LoggerContext loggers;

  private Log4j(LoggerContext loggers) {
    this.loggers = loggers;
  }

  /** Null if Log4j's API leads to another library. */
  static @Nullable LoggingSystem ifInUse() {
    return LogManager.getContext(false) instanceof LoggerContext own ? new Log4j(own) : null;
  }

  @Override
  public String name() {
    return "log4j";
  }

  @Override
  public Runnable capture(LogBuffer buffer) {
    var copier = new Copier(buffer);
    copier.start();
    // A new configuration has a new root logger.
    PropertyChangeListener attach = event -> attach(copier);
    loggers.addPropertyChangeListener(attach);
    attach(copier);
    return () -> {
      loggers.removePropertyChangeListener(attach);
      root().removeAppender(copier.getName());
    };
  }

  /** Log4j ignores a second appender of one name. */
  private void attach(Copier copier) {
    root().addAppender(copier, null, null);
  }

  @Override
  public Collection<String> loggerNames() {
    var names = new ArrayList<>(loggers.getConfiguration().getLoggers().keySet());
    loggers.getLoggers().forEach(logger -> names.add(logger.getName()));
    return LoggingSystem.withAncestors(names);
  }

  @Override
  public @Nullable LogType level(String logger) {
    Level own = ownLevel(logger);
    return own == null ? null : typeOf(own);
  }

  @Override
  public LogType effectiveLevel(String logger) {
    return typeOf(nearest(logger).getLevel());
  }

  @Override
  public void setLevel(String logger, @Nullable LogType level) {
    store(logger, level == null ? null : Level.valueOf(level.commonName()));
  }

  @Override
  public Runnable snapshot(String logger) {
    Level before = ownLevel(logger);
    return () -> store(logger, before);
  }

  private LoggerConfig root() {
    return loggers.getConfiguration().getRootLogger();
  }

  private LoggerConfig nearest(String logger) {
    return logger.equals(ROOT) ? root() : loggers.getConfiguration().getLoggerConfig(logger);
  }

  private @Nullable LoggerConfig own(String logger) {
    LoggerConfig nearest = nearest(logger);
    return logger.equals(ROOT) || nearest.getName().equals(logger) ? nearest : null;
  }

  private @Nullable Level ownLevel(String logger) {
    LoggerConfig own = own(logger);
    return own == null ? null : own.getExplicitLevel();
  }

  private void store(String logger, @Nullable Level level) {
    LoggerConfig own = own(logger);
    if (own == null) {
      loggers.getConfiguration().addLogger(logger, new LoggerConfig(logger, level, true));
    } else {
      own.setLevel(level);
    }
    loggers.updateLoggers();
  }

  private static LogType typeOf(Level level) {
    return switch (level.getStandardLevel()) {
      case OFF -> LogType.OFF;
      case FATAL -> LogType.FATAL;
      case ERROR -> LogType.ERROR;
      case WARN -> LogType.WARNING;
      case INFO -> LogType.INFO;
      case DEBUG -> LogType.DEBUG;
      case TRACE, ALL -> LogType.TRACE;
    };
  }

  private static final class Copier extends AbstractAppender {
    private final LogBuffer buffer;

    Copier(LogBuffer buffer) {
      super("rql-" + System.identityHashCode(buffer), null, null, true, Property.EMPTY_ARRAY);
      this.buffer = buffer;
    }

    @Override
    public void append(LogEvent event) {
      var time = event.getInstant();
      String logger = event.getLoggerName();
      buffer.add(
          Instant.ofEpochSecond(time.getEpochSecond(), time.getNanoOfSecond()),
          typeOf(event.getLevel()),
          logger == null || logger.isEmpty() ? ROOT : logger,
          event.getThreadName(),
          event.getMessage().getFormattedMessage(),
          LogBuffer.stackTraceOf(event.getThrown()));
    }
  }
}
