package org.rql4j.demo.world;

/** A point or a direction; {@code y} is up. */
public record Vector3(float x, float y, float z) {
  public static final Vector3 ZERO = new Vector3(0, 0, 0);
  public static final Vector3 ONE = new Vector3(1, 1, 1);
}
