package org.rql4j.conformance.graph;

/** A struct. */
public record Vec2(double x, double y) {
  double length() {
    return Math.sqrt(x * x + y * y);
  }
}
