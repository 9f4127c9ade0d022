package org.rql4j.adapter;

/** Whether and how an object literal may build a type. */
public enum LiteralKind {
  /** A literal may build it anywhere. */
  VALUE,
  /**
   * A literal may build it only as a part of another object, through an adapter's {@code create}.
   */
  INSTANCED,
  /** Never built: a query has to pass an existing object. */
  ENGINE
}
