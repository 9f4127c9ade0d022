package org.rql4j.jme;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.light.Light;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Plane;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.util.TempVars;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.text.PlanText;

/** Works out what the renderer would make of a spatial, without the notes that it keeps on them. */
final class Sight {
  /** The sides of a camera's frustum, by the numbers of its planes, the most telling one first. */
  private static final List<Map.Entry<Integer, String>> SIDES =
      List.of(
          Map.entry(5, "behind the camera, or nearer than its frustumNear"),
          Map.entry(4, "beyond the camera's frustumFar"),
          Map.entry(0, "to the left of the camera's view"),
          Map.entry(1, "to the right of the camera's view"),
          Map.entry(2, "below the camera's view"),
          Map.entry(3, "above the camera's view"));

  private final SceneGraph graph;

  Sight(SceneGraph graph) {
    this.graph = graph;
  }

  /** Null where there is no camera to ask, as in a scene file. */
  @Nullable Boolean isInView(Spatial spatial) {
    List<ViewPort> views = viewsOf(spatial);
    return views.isEmpty()
        ? null
        : views.stream().anyMatch(view -> sideOf(spatial, view.getCamera()) == null);
  }

  /** The enabled lights of the spatial and its ancestors whose range takes in some of it. */
  static List<Light> lightsOf(Spatial spatial) {
    BoundingVolume bound = boundOf(spatial);
    var lights = new ArrayList<Light>();
    TempVars vars = TempVars.get();
    try {
      for (Spatial holder = spatial; holder != null; holder = holder.getParent()) {
        for (Light light : holder.getLocalLightList()) {
          if (light.isEnabled() && reaches(light, bound, vars)) {
            lights.add(light);
          }
        }
      }
    } finally {
      vars.release();
    }
    return Collections.unmodifiableList(lights);
  }

  private static boolean reaches(Light light, BoundingVolume bound, TempVars vars) {
    return bound instanceof BoundingSphere sphere
        ? Float.isInfinite(sphere.getRadius()) || light.intersectsSphere(sphere, vars)
        : light.intersectsBox((BoundingBox) bound, vars);
  }

  /** Why nothing of the spatial shows. Empty if some of it should, unless something covers it. */
  List<String> obstacles(Spatial spatial) {
    List<Geometry> geometries = SceneGraph.geometriesOf(spatial);
    if (geometries.isEmpty()) {
      return List.of("it has no geometry");
    }
    var obstacles = new LinkedHashSet<String>();
    for (Geometry geometry : geometries) {
      List<String> own = obstaclesOf(geometry);
      if (own.isEmpty()) {
        return List.of();
      }
      obstacles.addAll(own);
    }
    return List.copyOf(obstacles);
  }

  private List<String> obstaclesOf(Geometry geometry) {
    var obstacles = new ArrayList<String>();
    if (geometry.getCullHint() == CullHint.Always) {
      Spatial hidden = geometry;
      while (hidden.getLocalCullHint() != CullHint.Always) {
        hidden = hidden.getParent();
      }
      obstacles.add(graph.paths().of(hidden) + " is not active");
    }
    if (geometry.getMesh() == null || geometry.getVertexCount() <= 0) {
      obstacles.add("its mesh is empty");
    }
    Vector3f scale = Placement.worldOf(geometry).getScale();
    if (Stream.of(scale.x, scale.y, scale.z).filter(factor -> factor == 0).count() > 1) {
      obstacles.add("its scale is 0");
    }
    Material material = geometry.getMaterial();
    if (material == null) {
      obstacles.add("it has no material");
    } else {
      addLook(geometry, material, obstacles);
    }
    List<@Nullable String> unseen = new ArrayList<>();
    viewsOf(geometry).forEach(view -> unseen.add(obstacleIn(view, geometry)));
    if (!unseen.isEmpty() && !unseen.contains(null)) {
      obstacles.add(requireNonNull(unseen.get(0)));
    }
    return obstacles;
  }

  private static void addLook(Geometry geometry, Material material, List<String> obstacles) {
    RenderState state = RenderSetting.inEffect(material);
    if (!state.isColorWrite()) {
      obstacles.add("its material's colorWrite is off");
    } else if (state.getFaceCullMode() == FaceCullMode.FrontAndBack) {
      obstacles.add("its material's faceCullMode is FrontAndBack");
    }
    for (String name : List.of("Color", "Diffuse", "BaseColor")) {
      if (state.getBlendMode() == RenderState.BlendMode.Alpha
          && material.getParamValue(name) instanceof ColorRGBA color
          && color.a == 0) {
        obstacles.add("its material's " + name + " has an alpha of 0");
      }
    }
    TechniqueDef technique = Materials.techniqueOf(material);
    if (technique != null
        && technique.getLightMode() != TechniqueDef.LightMode.Disable
        && lightsOf(geometry).stream().allMatch(light -> LightMembers.intensityOf(light) <= 0)) {
      obstacles.add("its material needs light, and none reaches it");
    }
  }

  private static @Nullable String obstacleIn(ViewPort view, Geometry geometry) {
    if (!view.isEnabled()) {
      return "the viewport " + PlanText.quote(view.getName()) + " is disabled";
    }
    String side = sideOf(geometry, view.getCamera());
    if (side != null) {
      return "it is " + side;
    }
    return facesAway(geometry, view.getCamera())
        ? "the camera sees only the back of its faces, which its material's faceCullMode leaves out"
        : null;
  }

  /** Where it is outside the view; null if it is inside. */
  private static @Nullable String sideOf(Spatial spatial, Camera camera) {
    BoundingVolume bound = boundOf(spatial);
    if (spatial.getQueueBucket() == Bucket.Sky) {
      return null;
    } else if (spatial.getQueueBucket() == Bucket.Gui) {
      return camera.containsGui(bound) ? null : "off the screen";
    }
    return SIDES.stream()
        .filter(side -> bound.whichSide(camera.getWorldPlane(side.getKey())) == Plane.Side.Negative)
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(null);
  }

  /** As with a quad seen from behind, or a box seen from inside. */
  private static boolean facesAway(Geometry geometry, Camera camera) {
    Transform world = Placement.worldOf(geometry);
    Vector3f scale = world.getScale();
    if (!Triangles.isSolid(geometry)
        || geometry.getMesh().getMode() != Mesh.Mode.Triangles
        || geometry.getMaterial() == null
        || RenderSetting.inEffect(geometry.getMaterial()).getFaceCullMode() != FaceCullMode.Back
        || geometry.getQueueBucket() == Bucket.Sky
        || geometry.getQueueBucket() == Bucket.Gui
        || scale.x * scale.y * scale.z <= 0) {
      return false;
    }
    for (int i = 0; i < geometry.getTriangleCount(); i++) {
      Vector3f[] corners = Triangles.cornersOf(geometry.getMesh(), i, world);
      Vector3f front = corners[1].subtract(corners[0]).cross(corners[2].subtract(corners[0]));
      Vector3f ray =
          camera.isParallelProjection()
              ? camera.getDirection()
              : corners[0].subtract(camera.getLocation());
      if (front.dot(ray) < 0) {
        return false;
      }
    }
    return true;
  }

  /** A spatial without geometry counts as a point. */
  private static BoundingVolume boundOf(Spatial spatial) {
    Vector3f position = Placement.worldOf(spatial).getTranslation();
    return requireNonNullElse(spatial.getWorldBound(), new BoundingSphere(0, position));
  }

  private List<ViewPort> viewsOf(Spatial spatial) {
    return graph.scenes().stream()
        .filter(view -> view.getCamera() != null)
        .filter(
            view ->
                view.getScenes().stream().anyMatch(scene -> SceneGraph.isWithin(spatial, scene)))
        .toList();
  }
}
