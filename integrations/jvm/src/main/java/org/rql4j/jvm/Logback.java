package org.rql4j.jvm;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.LoggerContextListener;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.UnsynchronizedAppenderBase;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Logback. No other class names its types, so it need not be present. */
final class Logback implements LoggingSystem {
  private final LoggerContext loggers = (LoggerContext) LoggerFactory.getILoggerFactory();

  @Override
  public String name() {
    return "logback";
  }

  @Override
  public Runnable capture(LogBuffer buffer) {
    var copier = new Copier(buffer, loggers);
    copier.onReset(loggers);
    loggers.addListener(copier);
    return copier::close;
  }

  @Override
  public Collection<String> loggerNames() {
    return loggers.getLoggerList().stream().map(Logger::getName).toList();
  }

  @Override
  public @Nullable LogType level(String logger) {
    Level own = ownLevel(logger);
    return own == null ? null : typeOf(own);
  }

  @Override
  public LogType effectiveLevel(String logger) {
    Logger existing = loggers.exists(logger.isEmpty() ? ROOT : logger);
    return existing == null
        ? effectiveLevel(LoggingSystem.parentOf(logger))
        : typeOf(existing.getEffectiveLevel());
  }

  @Override
  public void setLevel(String logger, @Nullable LogType level) {
    LogType known = level == LogType.FATAL ? LogType.ERROR : level;
    loggers.getLogger(logger).setLevel(known == null ? null : Level.valueOf(known.commonName()));
  }

  @Override
  public Runnable snapshot(String logger) {
    Level before = ownLevel(logger);
    return () -> loggers.getLogger(logger).setLevel(before);
  }

  /** Reading creates no logger, as Logback would keep it for ever. */
  private @Nullable Level ownLevel(String logger) {
    Logger existing = loggers.exists(logger);
    return existing == null ? null : existing.getLevel();
  }

  private static LogType typeOf(Level level) {
    return switch (level.toInt()) {
      case Level.OFF_INT -> LogType.OFF;
      case Level.ERROR_INT -> LogType.ERROR;
      case Level.WARN_INT -> LogType.WARNING;
      case Level.INFO_INT -> LogType.INFO;
      case Level.DEBUG_INT -> LogType.DEBUG;
      default -> LogType.TRACE;
    };
  }

  /** Reloading the configuration removes every appender, so this one listens and comes back. */
  private static final class Copier extends UnsynchronizedAppenderBase<ILoggingEvent>
      implements LoggerContextListener {
    private final LogBuffer buffer;
    private final LoggerContext loggers;
    private volatile boolean closed;

    Copier(LogBuffer buffer, LoggerContext loggers) {
      this.buffer = buffer;
      this.loggers = loggers;
      setContext(loggers);
    }

    void close() {
      closed = true;
      loggers.removeListener(this);
      loggers.getLogger(ROOT).detachAppender(this);
    }

    /**
     * Stopping the context drops every listener. The reset that follows stops this appender first.
     */
    @Override
    public void stop() {
      super.stop();
      if (!closed && !loggers.getCopyOfListenerList().contains(this)) {
        loggers.addListener(this);
      }
    }

    @Override
    protected void append(ILoggingEvent event) {
      IThrowableProxy thrown = event.getThrowableProxy();
      buffer.add(
          event.getInstant(),
          typeOf(event.getLevel()),
          event.getLoggerName(),
          event.getThreadName(),
          event.getFormattedMessage(),
          thrown == null ? null : ThrowableProxyUtil.asString(thrown));
    }

    @Override
    public boolean isResetResistant() {
      return true;
    }

    @Override
    public void onReset(LoggerContext loggers) {
      start();
      loggers.getLogger(ROOT).addAppender(this);
    }

    @Override
    public void onStart(LoggerContext loggers) {}

    @Override
    public void onStop(LoggerContext loggers) {}

    @Override
    public void onLevelChange(Logger logger, Level level) {}
  }
}
