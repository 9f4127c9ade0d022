package org.rql4j.internal.builtin;

import java.util.List;
import java.util.logging.Level;
import org.rql4j.adapter.TypeAdapter;

/** The levels of {@code java.util.logging}, ordered by severity. */
final class LogLevels {
  private static final List<Level> STANDARD =
      List.of(
          Level.OFF,
          Level.SEVERE,
          Level.WARNING,
          Level.INFO,
          Level.CONFIG,
          Level.FINE,
          Level.FINER,
          Level.FINEST,
          Level.ALL);

  private LogLevels() {}

  static TypeAdapter<?> level() {
    return new JdkScalar<>(
        Level.class,
        "one of OFF, SEVERE, WARNING, INFO, CONFIG, FINE, FINER, FINEST, ALL",
        Level::getName,
        LogLevels::parse,
        Scale.by(Level.class, LogLevels::parse, Integer.class, Level::intValue));
  }

  /** Level.parse would consult the default locale, and register a new level for any number. */
  private static Level parse(String text) {
    return STANDARD.stream()
        .filter(level -> level.getName().equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow();
  }
}
