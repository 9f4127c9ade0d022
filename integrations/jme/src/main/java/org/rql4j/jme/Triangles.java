package org.rql4j.jme;

import com.jme3.effect.ParticleEmitter;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import java.util.Set;

/** Reads the triangles of a mesh. */
final class Triangles {
  private static final Set<Mesh.Mode> MODES =
      Set.of(Mesh.Mode.Triangles, Mesh.Mode.TriangleStrip, Mesh.Mode.TriangleFan);

  private Triangles() {}

  /** Whether it is a surface, as opposed to nothing, lines, points or particles. */
  static boolean isSolid(Geometry geometry) {
    Mesh mesh = geometry.getMesh();
    return mesh != null
        && !(geometry instanceof ParticleEmitter)
        && MODES.contains(mesh.getMode())
        && mesh.getTriangleCount() > 0;
  }

  /** The three corners of one triangle, counterclockwise from its front. */
  static Vector3f[] cornersOf(Mesh mesh, int triangle, Transform transform) {
    Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
    mesh.getTriangle(triangle, corners[0], corners[1], corners[2]);
    for (Vector3f corner : corners) {
      transform.transformVector(corner, corner);
    }
    return corners;
  }
}
