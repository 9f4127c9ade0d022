package org.rql4j.jme;

import com.jme3.light.Light;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Arguments;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** Tells why a spatial cannot be seen, and turns cameras and spatials towards it. */
final class VisibilityModule implements RqlModule {
  private static final String NO_DIRECTION = "it needs a target other than its own position";

  private final SceneGraph graph;
  private final Sight sight;

  VisibilityModule(SceneGraph graph) {
    this.graph = graph;
    this.sight = new Sight(graph);
  }

  @Override
  public String name() {
    return "jme-visibility";
  }

  @Override
  public void configure(ModuleContext context) {
    context
        .addAdapter(new MembersAdapter<>(Spatial.class, this::ofSpatial))
        .addAdapter(new MembersAdapter<>(Camera.class, VisibilityModule::ofCamera))
        .addGuide("Visibility", JmeModule.guide("guide-visibility.md"));
  }

  private void ofSpatial(MemberTable<Spatial> members) {
    add(
        members,
        "inView",
        new TypeRef<Boolean>() {},
        sight::isInView,
        "its bounds are in a camera's view");
    add(members, "lights", new TypeRef<List<Light>>() {}, Sight::lightsOf, "those that reach it");
    add(
        members,
        "whyInvisible",
        new TypeRef<List<String>>() {},
        sight::obstacles,
        "empty if it should show");
    members
        .method("lookAt", void.class, EditorAdapter.action(this::turn))
        .parameter("target", Point.class)
        .require(
            (spatial, arguments) -> isAway(arguments, Placement.worldOf(spatial).getTranslation()),
            NO_DIRECTION)
        .require(
            (spatial, arguments) ->
                !isAway(arguments, Placement.worldOf(spatial).getTranslation())
                    || graph.simulation().canFollow(spatial, facing(spatial, arguments)),
            PlacementAdapter.BODY_CANNOT_FOLLOW)
        .describe("turns its z axis to a position or a spatial");
  }

  private static <V> void add(
      MemberTable<Spatial> members,
      String name,
      TypeRef<V> type,
      Function<Spatial, @Nullable V> getter,
      String description) {
    if (!members.has(name)) {
      members.add(name, type, getter).describe(description);
      members.explicitOnly(name);
    }
  }

  /** The spatial's local transform once it faces the target. */
  private static Transform facing(Spatial spatial, Arguments arguments) {
    Transform world = Placement.worldOf(spatial).clone();
    world.setRotation(towards(arguments, world.getTranslation()));
    return spatial
        .getLocalTransform()
        .clone()
        .setRotation(Placement.localFor(world, spatial.getParent()).getRotation());
  }

  private void turn(Spatial spatial, Invocation call) {
    Simulation simulation = graph.simulation();
    Quaternion from = spatial.getLocalRotation().clone();
    Quaternion to = facing(spatial, call).getRotation();
    BiConsumer<Quaternion, Quaternion> rotate =
        (expected, rotation) -> {
          Edits.checkUntouched(
              simulation.moves(spatial) || spatial.getLocalRotation().equals(expected), spatial);
          Placement.move(
              spatial, spatial.getLocalTransform().clone().setRotation(rotation), simulation);
        };
    Edits.perform(call, () -> rotate.accept(from, to), () -> rotate.accept(to, from));
  }

  private static void ofCamera(MemberTable<Camera> members) {
    members
        .method("lookAt", void.class, EditorAdapter.<Camera>action(VisibilityModule::aim))
        .parameter("target", Point.class)
        .require((camera, arguments) -> isAway(arguments, camera.getLocation()), NO_DIRECTION)
        .describe("turns it to a position or a spatial");
  }

  private static void aim(Camera camera, Invocation call) {
    Quaternion from = camera.getRotation().clone();
    Quaternion to = towards(call, camera.getLocation());
    BiConsumer<Quaternion, Quaternion> rotate =
        (expected, rotation) -> {
          if (!camera.getRotation().equals(expected)) {
            throw new IllegalStateException("the game has turned the camera since");
          }
          camera.setRotation(rotation);
        };
    Edits.perform(call, () -> rotate.accept(from, to), () -> rotate.accept(to, from));
  }

  private static boolean isAway(Arguments arguments, Vector3f position) {
    return arguments.get("target") instanceof Point target
        && target.position().distance(position) > FastMath.ZERO_TOLERANCE;
  }

  /** Upright, unless the target is straight above or below. */
  private static Quaternion towards(Arguments arguments, Vector3f position) {
    Vector3f direction =
        arguments.<Point>get("target").position().subtract(position).normalizeLocal();
    boolean vertical = Math.hypot(direction.x, direction.z) < FastMath.ZERO_TOLERANCE;
    return new Quaternion().lookAt(direction, vertical ? Vector3f.UNIT_Z : Vector3f.UNIT_Y);
  }
}
