package org.rql4j.adapter;

/** What sort of value a type's instances are. */
public enum Nature {
  /** Has identity and a {@code $ref}, even if it is a record or a collection. */
  OBJECT,
  /** A value without identity. A write edits a copy and stores it back through the owner. */
  STRUCT,
  /** A struct that stands for shared state: writes into it are live, and it can be a target. */
  HANDLE,
  /** An {@link Iterable} that reads as a list, though it has members of its own. */
  LIST,
  /** An object that shows only the members that adapters add or expose. */
  OPAQUE
}
