package org.rql4j.result;

import java.util.Locale;

/**
 * The protocol's closed set of diagnostic codes. {@code docs/diagnostics.md} gives the cause and
 * the remedy of each.
 */
public enum Code {
  SYNTAX_ERROR,
  INVALID_PLAN,
  VERSION_UNSUPPORTED,
  UNKNOWN_SOURCE,
  UNKNOWN_STAGE,
  UNKNOWN_FUNCTION,
  ARITY,
  STALE_REF,
  PERMISSION_DENIED,
  READONLY_MEMBER,
  COERCION_FAILED,
  INVALID_VALUE,
  MUTATION_LIMIT,
  BUDGET_EXCEEDED,
  CALL_THREW,
  UNSUPPORTED,
  INTERNAL_ERROR,
  UNKNOWN_META,
  NO_MATCH,
  GETTER_THREW,
  FUNCTION_THREW,
  HOOK_THREW,
  OUTPUT_TRUNCATED,
  UNKNOWN_MEMBER,
  TYPE_MISMATCH,
  DIV_BY_ZERO,
  INVALID_REGEX,
  TIMEOUT;

  private final String text = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** The code as the protocol spells it, such as {@code syntax-error}. */
  public String text() {
    return text;
  }
}
