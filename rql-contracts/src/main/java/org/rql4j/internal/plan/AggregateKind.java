package org.rql4j.internal.plan;

import java.util.Locale;

/** The aggregates of one operand, which exist as stages and as collection methods. */
public enum AggregateKind {
  SUM,
  MIN,
  MAX,
  AVG,
  MEDIAN;

  /** The name in query text and in a plan's JSON. */
  public String op() {
    return name().toLowerCase(Locale.ROOT);
  }
}
