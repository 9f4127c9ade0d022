package org.rql4j.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.rql4j.result.Diagnostic;
import org.rql4j.result.RqlException;

/** Reads the parser's refusals. */
final class Refusals {
  private Refusals() {}

  static Diagnostic of(String query) {
    RqlException refusal = catchThrowableOfType(RqlException.class, () -> QueryParser.parse(query));
    assertThat(refusal).as("the refusal of %s", query).isNotNull();
    return refusal.diagnostic();
  }
}
