package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.animation.Bone;
import com.jme3.animation.Skeleton;
import com.jme3.animation.SkeletonControl;
import com.jme3.export.Savable;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;

/** The joints of jME's two kinds of skeleton, which do not know the model that they belong to. */
@SuppressWarnings("deprecation") // Many files still have the older kind.
final class Skeletons {
  private final SceneGraph graph;
  private final Supplier<Map<Object, Spatial>> owners;

  Skeletons(SceneGraph graph) {
    this.graph = graph;
    this.owners = graph.cached(this::findOwners);
  }

  /** The joints of the spatial's own controls. */
  static List<Savable> jointsOf(Spatial spatial) {
    var joints = new ArrayList<Savable>();
    for (int i = 0; i < spatial.getNumControls(); i++) {
      if (spatial.getControl(i) instanceof SkinningControl skin) {
        joints.addAll(skin.getArmature().getJointList());
      } else if (spatial.getControl(i) instanceof SkeletonControl skin) {
        Skeleton skeleton = skin.getSkeleton();
        IntStream.range(0, skeleton.getBoneCount())
            .mapToObj(skeleton::getBone)
            .forEach(joints::add);
      }
    }
    return joints;
  }

  /** Makes the skins at and below a spatial follow their joints now, and not in the next frame. */
  static void refresh(@Nullable Spatial model) {
    for (Spatial spatial : model == null ? List.<Spatial>of() : SceneGraph.below(List.of(model))) {
      for (Savable component : Components.of(spatial)) {
        if (component instanceof SkinningControl || component instanceof SkeletonControl) {
          ((Control) component).update(0);
        }
      }
    }
  }

  @Nullable Spatial ownerOf(Object joint) {
    return owners.get().get(joint);
  }

  private Map<Object, Spatial> findOwners() {
    var found = new IdentityHashMap<Object, Spatial>();
    for (Spatial spatial : graph.reachable()) {
      jointsOf(spatial).forEach(joint -> found.putIfAbsent(joint, spatial));
    }
    return found;
  }

  /** The joint of an armature. */
  TypeAdapter<Joint> jointAdapter(Predicate<Joint> isPosed) {
    return new Adapter<>(
        Joint.class,
        Joint::getName,
        Joint::getParent,
        Joint::getChildren,
        joint -> joint.getModelTransform().getTranslation()) {
      @Override
      public void members(MemberTable<Joint> members) {
        super.members(members);
        addLocal(
            members,
            "localPosition",
            Vector3f.class,
            Transform::getTranslation,
            Transform::setTranslation);
        addLocal(
            members,
            "localRotation",
            Quaternion.class,
            Transform::getRotation,
            Transform::setRotation);
        addLocal(members, "localScale", Vector3f.class, Transform::getScale, Transform::setScale);
      }

      /** A file keeps only the initial pose, so a write goes there too. */
      private <V> void addLocal(
          MemberTable<Joint> members,
          String name,
          Class<V> type,
          Function<Transform, V> getter,
          BiConsumer<Transform, V> setter) {
        Settings.required(members.add(name, type, joint -> getter.apply(joint.getLocalTransform())))
            .require(
                (joint, value) -> !isPosed.test(joint),
                "a clip poses it in each frame; stop that first")
            .setter(
                (joint, value) -> {
                  setter.accept(joint.getLocalTransform(), value);
                  setter.accept(joint.getInitialTransform(), value);
                  refresh(ownerOf(joint));
                })
            .restore(
                joint -> {
                  V local = getter.apply(joint.getLocalTransform().clone());
                  V initial = getter.apply(joint.getInitialTransform().clone());
                  return () -> {
                    setter.accept(joint.getLocalTransform(), local);
                    setter.accept(joint.getInitialTransform(), initial);
                    refresh(ownerOf(joint));
                  };
                });
      }
    };
  }

  /** The older bone, whose control resets it in each frame. */
  TypeAdapter<Bone> boneAdapter() {
    return new Adapter<>(
        Bone.class,
        Bone::getName,
        Bone::getParent,
        Bone::getChildren,
        Bone::getModelSpacePosition) {
      @Override
      public void members(MemberTable<Bone> members) {
        super.members(members);
        members.add("localPosition", Vector3f.class, bone -> bone.getLocalPosition().clone());
        members.add("localRotation", Quaternion.class, bone -> bone.getLocalRotation().clone());
        members.add("localScale", Vector3f.class, bone -> bone.getLocalScale().clone());
      }
    };
  }

  /** What both kinds show. */
  private class Adapter<T extends Savable> extends TypeAdapter<T> {
    private final Function<T, String> name;
    private final Function<T, @Nullable T> parent;
    private final Function<T, List<T>> children;
    private final Function<T, Vector3f> inModel;

    Adapter(
        Class<T> type,
        Function<T, String> name,
        Function<T, @Nullable T> parent,
        Function<T, List<T>> children,
        Function<T, Vector3f> inModel) {
      super(type);
      this.name = name;
      this.parent = parent;
      this.children = children;
      this.inModel = inModel;
    }

    @Override
    public LiteralKind literalKind() {
      return LiteralKind.ENGINE;
    }

    @Override
    public Boolean isAlive(T joint) {
      return ownerOf(joint) != null;
    }

    @Override
    public void members(MemberTable<T> members) {
      members.add("name", String.class, name);
      members
          .add("spatial", Spatial.class, Skeletons.this::ownerOf)
          .describe("the model that it bends");
      members.add("parent", Savable.class, parent);
      members
          .add(
              "children",
              new TypeRef<List<Savable>>() {},
              joint -> List.copyOf(children.apply(joint)))
          .owning();
      members.add("position", Vector3f.class, this::inWorld).describe("in the world");
    }

    private Vector3f inWorld(T joint) {
      return Placement.worldOf(requireNonNull(ownerOf(joint)))
          .transformVector(inModel.apply(joint), null);
    }
  }
}
