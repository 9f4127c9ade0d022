package org.rql4j.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberSpec;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;

/** Reads and writes a spatial's position, rotation and scale, in the world and in its parent. */
final class PlacementAdapter extends TypeAdapter<Placement> {
  static final String BODY_CANNOT_FOLLOW =
      "its physics shape cannot follow: a scale must be above 0, and even for a round shape, and terrain cannot turn";

  private static final Part<Transform> WHOLE =
      new Part<>(Transform.class, whole -> whole, Transform::set);
  private static final Part<Vector3f> POSITION =
      new Part<>(Vector3f.class, Transform::getTranslation, Transform::setTranslation);
  private static final Part<Quaternion> ROTATION =
      new Part<>(Quaternion.class, Transform::getRotation, Transform::setRotation);
  private static final Part<Vector3f> SCALE =
      new Part<>(Vector3f.class, Transform::getScale, Transform::setScale);

  private final SceneGraph graph;

  PlacementAdapter(SceneGraph graph) {
    super(Placement.class);
    this.graph = graph;
  }

  @Override
  public Nature nature() {
    return Nature.HANDLE;
  }

  @Override
  public LiteralKind literalKind() {
    return LiteralKind.ENGINE;
  }

  @Override
  public String description() {
    return "position, rotation and scale in the world; the local ones are relative to the parent";
  }

  @Override
  public void members(MemberTable<Placement> members) {
    var adder = new Adder<>(members, placement -> placement.spatial, graph);
    adder.addWorld("position", POSITION);
    adder.addWorld("rotation", ROTATION);
    adder.addWorld("scale", SCALE);
    adder.addLocal("localPosition", POSITION);
    adder.addLocal("localRotation", ROTATION);
    adder.addLocal("localScale", SCALE);
  }

  /** Gives a spatial the same members under jME's names, for queries that ask for them. */
  static void addJmeNames(MemberTable<Spatial> members, SceneGraph graph) {
    var adder = new Adder<>(members, spatial -> spatial, graph);
    adder.addWorld("worldTranslation", POSITION);
    adder.addWorld("worldRotation", ROTATION);
    adder.addWorld("worldScale", SCALE);
    adder.addLocal("localTranslation", POSITION);
    adder.addLocal("localRotation", ROTATION);
    adder.addLocal("localScale", SCALE);
    adder.addLocal("localTransform", WHOLE);
    members.explicitOnly(
        "worldTranslation",
        "worldRotation",
        "worldScale",
        "localTranslation",
        "localRotation",
        "localScale",
        "localTransform");
  }

  /** A transform, or one of its three parts. */
  private record Part<V>(
      Class<V> type, Function<Transform, V> getter, BiConsumer<Transform, V> setter) {
    /** The spatial's local transform with this part replaced. */
    Transform withLocal(Spatial spatial, V value) {
      Transform local = spatial.getLocalTransform().clone();
      setter.accept(local, value);
      return local;
    }

    /** The local transform that gives this part that value in the world. */
    Transform withWorld(Spatial spatial, V value) {
      Transform world = Placement.worldOf(spatial).clone();
      setter.accept(world, value);
      return withLocal(spatial, getter.apply(Placement.localFor(world, spatial.getParent())));
    }
  }

  /** Adds parts as the members of a type that stands for a spatial. */
  private record Adder<T>(
      MemberTable<T> members, Function<T, Spatial> spatialOf, SceneGraph graph) {
    <V> void addLocal(String name, Part<V> part) {
      add(name, part, Spatial::getLocalTransform, part::withLocal)
          .driftsIf(owner -> graph.simulation().moves(spatialOf.apply(owner)));
    }

    <V> void addWorld(String name, Part<V> part) {
      add(name, part, Placement::worldOf, part::withWorld)
          .require(
              (owner, value) -> Placement.canPlaceUnder(spatialOf.apply(owner).getParent()),
              "a parent has a scale of 0, so only the local transform can be set")
          .driftsIf(owner -> isCarried(spatialOf.apply(owner)));
    }

    private <V> MemberSpec<T, V> add(
        String name,
        Part<V> part,
        Function<Spatial, Transform> source,
        BiFunction<Spatial, V, Transform> localFor) {
      return Settings.required(
              members.add(
                  name,
                  part.type(),
                  owner -> part.getter().apply(source.apply(spatialOf.apply(owner)))))
          .require(
              (owner, value) -> {
                Spatial spatial = spatialOf.apply(owner);
                return value == null
                    || graph.simulation().canFollow(spatial, localFor.apply(spatial, value));
              },
              BODY_CANNOT_FOLLOW)
          .setter(
              (owner, value) -> {
                Spatial spatial = spatialOf.apply(owner);
                Placement.move(spatial, localFor.apply(spatial, value), graph.simulation());
              })
          .restore(owner -> snapshot(spatialOf.apply(owner), part));
    }

    /** The way to the world and back loses bits, so it is the local value that is kept. */
    private <V> Runnable snapshot(Spatial spatial, Part<V> part) {
      V local = part.getter().apply(spatial.getLocalTransform().clone());
      Runnable bodies = graph.simulation().snapshot(spatial);
      return () -> {
        spatial.setLocalTransform(part.withLocal(spatial, local));
        bodies.run();
      };
    }

    private boolean isCarried(@Nullable Spatial spatial) {
      return spatial != null
          && (graph.simulation().moves(spatial) || isCarried(spatial.getParent()));
    }
  }
}
