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
    var copier = new Copier(buffer);
    copier.setContext(loggers);
    copier.onReset(loggers);
    loggers.addListener(copier);
    return () -> {
      loggers.removeListener(copier);
      loggers.getLogger(ROOT).detachAppender(copier);
    };
  }

  @Override
  public Collection<String> loggerNames() {
    return loggers.getLoggerList().stream().map(Logger::getName).toList();
  }

  @Override
  public @Nullable LogType level(String logger) {
    Level own = loggers.getLogger(logger).getLevel();
    return own == null ? null : typeOf(own);
  }

  @Override
  public LogType effectiveLevel(String logger) {
    return typeOf(loggers.getLogger(logger).getEffectiveLevel());
  }

  @Override
  public void setLevel(String logger, @Nullable LogType level) {
    String name = level == LogType.WARNING ? "WARN" : String.valueOf(level);
    loggers.getLogger(logger).setLevel(level == null ? null : Level.valueOf(name));
  }

  @Override
  public Runnable snapshot(String logger) {
    Level before = loggers.getLogger(logger).getLevel();
    return () -> loggers.getLogger(logger).setLevel(before);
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

    Copier(LogBuffer buffer) {
      this.buffer = buffer;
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
