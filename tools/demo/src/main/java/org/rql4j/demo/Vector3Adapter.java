package org.rql4j.demo;

import org.rql4j.adapter.NumericTupleAdapter;
import org.rql4j.demo.world.Vector3;

/** Makes a vector read as {@code (1, 2.5, 0)} and take part in arithmetic. */
final class Vector3Adapter extends NumericTupleAdapter<Vector3> {
  Vector3Adapter() {
    super(Vector3.class, Precision.FLOAT, "a point or direction; y is up", "x", "y", "z");
  }

  @Override
  protected double[] read(Vector3 v) {
    return new double[] {v.x(), v.y(), v.z()};
  }

  @Override
  protected Vector3 build(double[] c) {
    return new Vector3((float) c[0], (float) c[1], (float) c[2]);
  }

  @Override
  protected boolean hasArithmetic() {
    return true;
  }
}
