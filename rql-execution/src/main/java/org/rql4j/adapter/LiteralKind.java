package org.rql4j.adapter;

/** Whether and how an object literal may build a type. */
public enum LiteralKind {
  /** Built anywhere. */
  VALUE,
  /** Built by the factory, for an outer object. */
  INSTANCED,
  /** Never built: a query has to pass an existing object. */
  ENGINE
}
