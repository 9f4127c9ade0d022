package org.rql4j.result;

import org.jspecify.annotations.Nullable;

/** An error or a warning, with what to do about it and where it lies when those are known. */
public record Diagnostic(
    Severity severity, Code code, String message, @Nullable String hint, @Nullable Span at) {

  /** An error without hint or position. */
  public static Diagnostic error(Code code, String message) {
    return new Diagnostic(Severity.ERROR, code, message, null, null);
  }

  /** A warning without hint or position. */
  public static Diagnostic warning(Code code, String message) {
    return new Diagnostic(Severity.WARNING, code, message, null, null);
  }

  /** A copy with this hint. */
  public Diagnostic withHint(@Nullable String hint) {
    return new Diagnostic(severity, code, message, hint, at);
  }

  /** A copy with this position. */
  public Diagnostic withSpan(@Nullable Span at) {
    return new Diagnostic(severity, code, message, hint, at);
  }

  /** Whether this diagnostic ended the query. */
  public boolean isError() {
    return severity == Severity.ERROR;
  }
}
