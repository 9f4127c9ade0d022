package org.rql4j.result;

import org.jspecify.annotations.Nullable;

/**
 * Carries a diagnostic where no result can, as from the parser and the JSON decoders. It has no
 * stack trace, because the fault lies in the input.
 */
public final class RqlException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Diagnostic diagnostic;

  /** Wraps a diagnostic. */
  public RqlException(Diagnostic diagnostic) {
    super(diagnostic.code().text() + ": " + diagnostic.message(), null, false, false);
    this.diagnostic = diagnostic;
  }

  /** An error without a hint. */
  public RqlException(Code code, String message) {
    this(Diagnostic.error(code, message));
  }

  /** An error with a hint, if that is not null. */
  public RqlException(Code code, String message, @Nullable String hint) {
    this(Diagnostic.error(code, message).withHint(hint));
  }

  /** What went wrong. */
  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
