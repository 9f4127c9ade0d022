package org.rql4j.demo.world;

/** Where an object is in the world, how it is turned, in degrees, and how large it is. */
public final class Transform {
  private Vector3 position = Vector3.ZERO;
  private Vector3 rotation = Vector3.ZERO;
  private Vector3 scale = Vector3.ONE;

  Transform() {}

  public Vector3 getPosition() {
    return position;
  }

  public void setPosition(Vector3 position) {
    this.position = position;
  }

  public Vector3 getRotation() {
    return rotation;
  }

  public void setRotation(Vector3 rotation) {
    this.rotation = rotation;
  }

  public Vector3 getScale() {
    return scale;
  }

  public void setScale(Vector3 scale) {
    this.scale = scale;
  }
}
