package org.rql4j.agent.program;

import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/** Why a source gives nothing. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Code code;

  Refusal(Code code, String cause, @Nullable String hint) {
    super(hint == null ? cause : cause + " — hint: " + hint, null, false, false);
    this.code = code;
  }

  RqlException asException() {
    return new RqlException(code, String.valueOf(getMessage()));
  }

  ErrorValue asValue() {
    return new ErrorValue(code, getMessage());
  }
}
