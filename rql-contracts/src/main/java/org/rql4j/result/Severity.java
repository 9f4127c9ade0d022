package org.rql4j.result;

import java.util.Locale;

/** Whether a diagnostic ended the query. */
public enum Severity {
  ERROR,
  WARNING;

  /** The severity as the protocol spells it. */
  public String text() {
    return name().toLowerCase(Locale.ROOT);
  }
}
