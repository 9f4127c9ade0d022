package org.rql4j.jme;

import com.jme3.bounding.BoundingBox;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.HeightfieldCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.PlaneCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.math.FastMath;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import com.jme3.terrain.Terrain;
import com.jme3.util.BufferUtils;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of collision shape. A query can fit the first four to a spatial. */
enum BodyShape {
  BOX(BoxCollisionShape.class),
  SPHERE(SphereCollisionShape.class),
  HULL(HullCollisionShape.class),
  MESH(MeshCollisionShape.class),
  CAPSULE(CapsuleCollisionShape.class),
  CYLINDER(CylinderCollisionShape.class),
  PLANE(PlaneCollisionShape.class),
  HEIGHTFIELD(HeightfieldCollisionShape.class),
  COMPOUND(CompoundCollisionShape.class),
  OTHER(CollisionShape.class);

  private final Class<?> type;

  BodyShape(Class<?> type) {
    this.type = type;
  }

  /** A compound that only gives one shape an offset counts as that shape. */
  static BodyShape of(@Nullable CollisionShape shape) {
    if (shape instanceof CompoundCollisionShape compound && compound.countChildren() == 1) {
      return of(compound.listChildren()[0].getShape());
    }
    return Stream.of(values())
        .filter(kind -> kind.type.isInstance(shape))
        .findFirst()
        .orElse(OTHER);
  }

  /** The shape for a body whose query names none. */
  static BodyShape bestFor(Spatial spatial, boolean dynamic) {
    Mesh mesh = spatial instanceof Geometry geometry ? geometry.getMesh() : null;
    Vector3f scale = Placement.worldOf(spatial).getScale();
    if (mesh instanceof Box) {
      return BOX;
    } else if (mesh instanceof Sphere && scale.x == scale.y && scale.y == scale.z) {
      return SPHERE;
    } else if (dynamic) {
      return HULL;
    }
    return spatial instanceof Terrain ? HEIGHTFIELD : MESH;
  }

  /** Why this shape cannot be fitted; null if it can. */
  @Nullable String refusal(@Nullable Spatial spatial, boolean dynamic) {
    if (compareTo(MESH) > 0 && !(this == HEIGHTFIELD && spatial instanceof Terrain)) {
      return "the shape must be Box, Sphere, Hull or Mesh";
    } else if (dynamic && (this == MESH || this == HEIGHTFIELD)) {
      return "only a body of mass 0 can have this shape; Hull suits one that moves";
    }
    return spatial == null || solidsOf(spatial).isEmpty()
        ? "there are no triangles to fit a shape to"
        : null;
  }

  /** A shape around the spatial's triangles, at its scale in the world. */
  CollisionShape fit(Spatial spatial) {
    Transform world = Placement.worldOf(spatial).clone();
    if (this == HEIGHTFIELD) {
      return new HeightfieldCollisionShape((Terrain) spatial, world.getScale());
    }
    Vector3f[] corners = cornersOf(spatial, world.setScale(1));
    var box = new BoundingBox();
    box.computeFromPoints(BufferUtils.createFloatBuffer(corners));
    Vector3f center = box.getCenter();
    return switch (this) {
      case BOX -> at(center, new BoxCollisionShape(box.getExtent(null)));
      case SPHERE -> {
        double radius = Stream.of(corners).mapToDouble(center::distance).max().orElseThrow();
        yield at(center, new SphereCollisionShape((float) radius));
      }
      case HULL -> new HullCollisionShape(new LinkedHashSet<>(List.of(corners)));
      // Minie can copy the mesh only if it has chosen the width of the indices itself.
      default ->
          new MeshCollisionShape(true, new IndexedMesh(BufferUtils.createFloatBuffer(corners)));
    };
  }

  private static CollisionShape at(Vector3f center, CollisionShape shape) {
    if (center.length() < FastMath.ZERO_TOLERANCE) {
      return shape;
    }
    var compound = new CompoundCollisionShape();
    compound.addChildShape(shape, center);
    return compound;
  }

  /** Three corners for each triangle, as seen from the body. */
  private static Vector3f[] cornersOf(Spatial spatial, Transform body) {
    var corners = new ArrayList<Vector3f>();
    for (Geometry geometry : solidsOf(spatial)) {
      Transform world = Placement.worldOf(geometry);
      for (int i = 0; i < geometry.getTriangleCount(); i++) {
        for (Vector3f corner : Triangles.cornersOf(geometry.getMesh(), i, world)) {
          corners.add(body.transformInverseVector(corner, null));
        }
      }
    }
    return corners.toArray(Vector3f[]::new);
  }

  private static List<Geometry> solidsOf(Spatial spatial) {
    return SceneGraph.geometriesOf(spatial).stream().filter(Triangles::isSolid).toList();
  }
}
