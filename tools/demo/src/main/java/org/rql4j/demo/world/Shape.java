package org.rql4j.demo.world;

/** The form of a mesh or a collider. */
public enum Shape {
  CUBE,
  SPHERE,
  CAPSULE,
  CYLINDER,
  PLANE
}
