package org.rql4j.jme;

import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import org.jspecify.annotations.Nullable;

/** A spatial's {@code transform}: where it is in the world, and where it is in its parent. */
final class Placement {
  final Spatial spatial;

  Placement(Spatial spatial) {
    this.spatial = spatial;
  }

  /** Refreshes from the top down, because jME's own refresh overflows past 32 stale ancestors. */
  static Transform worldOf(Spatial spatial) {
    if (spatial.getParent() != null) {
      worldOf(spatial.getParent());
    }
    return spatial.getWorldTransform();
  }

  /** Whether a world transform can be expressed under this parent: no scale is zero. */
  static boolean canPlaceUnder(@Nullable Node parent) {
    return parent == null
        || Vector3f.isValidVector(Vector3f.UNIT_XYZ.divide(worldOf(parent).getScale()));
  }

  /** The local transform that gives this world transform under the parent. */
  static Transform localFor(Transform world, @Nullable Node parent) {
    Transform outer = parent == null ? Transform.IDENTITY : worldOf(parent);
    return new Transform(
        outer.transformInverseVector(world.getTranslation(), null),
        outer.getRotation().inverse().mult(world.getRotation()),
        world.getScale().divide(outer.getScale()));
  }

  /** Sets the local transform, and takes the spatial's bodies along. */
  static void move(Spatial spatial, Transform local, Simulation simulation) {
    Transform former = worldOf(spatial).clone();
    spatial.setLocalTransform(local);
    simulation.follow(spatial, former);
  }
}
