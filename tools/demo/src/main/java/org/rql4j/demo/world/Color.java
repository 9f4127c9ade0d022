package org.rql4j.demo.world;

/** Red, green, blue and alpha, each from 0 to 1. */
public record Color(float r, float g, float b, float a) {
  public static final Color WHITE = new Color(1, 1, 1, 1);
}
