package org.rql4j.jvm;

/** How severe a log entry is, or how severe one must be for a logger to pass it. */
enum LogType {
  TRACE,
  DEBUG,
  INFO,
  WARNING,
  ERROR,
  FATAL,
  OFF;

  /** The name in Logback and Log4j. */
  String commonName() {
    return this == WARNING ? "WARN" : name();
  }
}
