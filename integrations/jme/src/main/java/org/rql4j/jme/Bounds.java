package org.rql4j.jme;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import org.jspecify.annotations.Nullable;

/** The box around a spatial and its children, along the world's axes. */
record Bounds(Vector3f center, Vector3f size) {
  static @Nullable Bounds of(Spatial spatial) {
    Placement.worldOf(spatial);
    BoundingVolume volume = spatial.getWorldBound();
    if (volume instanceof BoundingBox box) {
      return new Bounds(box.getCenter().clone(), box.getExtent(null).mult(2));
    }
    return volume instanceof BoundingSphere sphere
        ? new Bounds(sphere.getCenter().clone(), Vector3f.UNIT_XYZ.mult(2 * sphere.getRadius()))
        : null;
  }
}
