package org.rql4j.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;

/** Reads and writes a spatial's position, rotation and scale, in the world and in its parent. */
final class PlacementAdapter extends TypeAdapter<Placement> {
  private static final Part<Vector3f> POSITION =
      new Part<>(Vector3f.class, Transform::getTranslation, Transform::setTranslation);
  private static final Part<Quaternion> ROTATION =
      new Part<>(Quaternion.class, Transform::getRotation, Transform::setRotation);
  private static final Part<Vector3f> SCALE =
      new Part<>(Vector3f.class, Transform::getScale, Transform::setScale);

  PlacementAdapter() {
    super(Placement.class);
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
    Function<Placement, Spatial> spatial = placement -> placement.spatial;
    POSITION.addWorld(members, "position", spatial);
    ROTATION.addWorld(members, "rotation", spatial);
    SCALE.addWorld(members, "scale", spatial);
    POSITION.addLocal(members, "localPosition", spatial);
    ROTATION.addLocal(members, "localRotation", spatial);
    SCALE.addLocal(members, "localScale", spatial);
  }

  /** Gives a spatial the same members under jME's names, for queries that ask for them. */
  static void addJmeNames(MemberTable<Spatial> members) {
    POSITION.addWorld(members, "worldTranslation", spatial -> spatial);
    ROTATION.addWorld(members, "worldRotation", spatial -> spatial);
    SCALE.addWorld(members, "worldScale", spatial -> spatial);
    POSITION.addLocal(members, "localTranslation", spatial -> spatial);
    ROTATION.addLocal(members, "localRotation", spatial -> spatial);
    SCALE.addLocal(members, "localScale", spatial -> spatial);
    members.expose("localTransform");
    Settings.required(members.edit("localTransform", Transform.class));
    members.explicitOnly(
        "worldTranslation",
        "worldRotation",
        "worldScale",
        "localTranslation",
        "localRotation",
        "localScale",
        "localTransform");
  }

  /** One of the three parts of a transform. */
  private record Part<V>(
      Class<V> type, Function<Transform, V> getter, BiConsumer<Transform, V> setter) {
    <T> void addLocal(MemberTable<T> members, String name, Function<T, Spatial> spatialOf) {
      Settings.required(
              members.add(
                  name, type, owner -> getter.apply(spatialOf.apply(owner).getLocalTransform())))
          .setter((owner, value) -> setLocal(spatialOf.apply(owner), value));
    }

    <T> void addWorld(MemberTable<T> members, String name, Function<T, Spatial> spatialOf) {
      Settings.required(
              members.add(
                  name, type, owner -> getter.apply(Placement.worldOf(spatialOf.apply(owner)))))
          .require(
              (owner, value) -> Placement.canPlaceUnder(spatialOf.apply(owner).getParent()),
              "a parent has a scale of 0, so only the local transform can be set")
          .setter((owner, value) -> setWorld(spatialOf.apply(owner), value))
          .restore(owner -> snapshot(spatialOf.apply(owner)));
    }

    private void setLocal(Spatial spatial, V value) {
      Transform local = spatial.getLocalTransform().clone();
      setter.accept(local, value);
      spatial.setLocalTransform(local);
    }

    private void setWorld(Spatial spatial, V value) {
      Transform world = Placement.worldOf(spatial).clone();
      setter.accept(world, value);
      setLocal(spatial, getter.apply(Placement.localFor(world, spatial.getParent())));
    }

    /** The way to the world and back loses bits, so it is the local value that is kept. */
    private Runnable snapshot(Spatial spatial) {
      V local = getter.apply(spatial.getLocalTransform().clone());
      return () -> setLocal(spatial, local);
    }
  }
}
