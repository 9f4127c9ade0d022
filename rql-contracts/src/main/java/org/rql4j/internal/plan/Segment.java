package org.rql4j.internal.plan;

/** One step of a path. */
public sealed interface Segment {
  /** {@code .name}. */
  record Member(String name) implements Segment {}

  /** {@code [2]}: a position in a list, or an integer key of a map. */
  record Index(long index) implements Segment {}

  /** {@code ["k"]}: a map key, which is a string or a number. */
  record Key(Expr.Literal key) implements Segment {}

  /** {@code .$name}; the name is held without the dollar sign. */
  record Meta(String name) implements Segment {}
}
