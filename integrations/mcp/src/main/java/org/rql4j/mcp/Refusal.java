package org.rql4j.mcp;

/** Ends an HTTP request with a status, before any tool has run. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  final int status;
  final int code;
  final String reason;

  Refusal(int status, String reason) {
    this(status, Dispatcher.INVALID_REQUEST, reason);
  }

  Refusal(int status, int code, String reason) {
    super(reason, null, false, false);
    this.status = status;
    this.code = code;
    this.reason = reason;
  }
}
