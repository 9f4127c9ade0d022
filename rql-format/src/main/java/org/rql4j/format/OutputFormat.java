package org.rql4j.format;

/** The forms in which {@link AgentFormat} writes a result. */
public enum OutputFormat {
  /** One line per row with {@code |} between cells. Fractions are cut to 15 digits. */
  TABLE,
  /** The result's compact JSON, without {@code stats}. */
  JSON
}
