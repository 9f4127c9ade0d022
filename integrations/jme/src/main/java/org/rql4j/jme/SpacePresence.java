package org.rql4j.jme;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.control.PhysicsControl;
import com.jme3.bullet.joints.PhysicsJoint;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.export.Savable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes physics controls into and out of their spaces, with the joints that hold them. */
final class SpacePresence implements Simulation.Presence {
  private final Physics physics;
  private final List<PhysicsControl> controls;

  /** The space that each control was in; null until they have left one. */
  private @Nullable List<@Nullable PhysicsSpace> homes;

  private final IdentityHashMap<PhysicsJoint, PhysicsSpace> joints = new IdentityHashMap<>();

  SpacePresence(Physics physics, List<PhysicsControl> controls) {
    this.physics = physics;
    this.controls = controls;
  }

  @Override
  public void enter() {
    if (controls.isEmpty()) {
      return;
    } else if (homes == null) {
      physics.spaces().stream()
          .findFirst()
          .ifPresent(space -> controls.forEach(control -> control.setPhysicsSpace(space)));
      adoptJoints();
    } else {
      Runnable gravity = Bodies.gravityOf(bodies());
      for (int i = 0; i < controls.size(); i++) {
        controls.get(i).setPhysicsSpace(homes.get(i));
      }
      gravity.run();
    }
    joints.forEach(SpacePresence::add);
    joints.clear();
  }

  /** A joint in a space acts on both of its ends, so both must be there. */
  private static void add(PhysicsJoint joint, PhysicsSpace space) {
    if (joint.getPhysicsSpace() == null && endsOf(joint).allMatch(space::contains)) {
      space.addJoint(joint);
    }
  }

  /** Takes on the joints that came with a model or a copy. */
  private void adoptJoints() {
    for (PhysicsCollisionObject body : bodies()) {
      if (body instanceof PhysicsBody jointed
          && body.getCollisionSpace() instanceof PhysicsSpace space) {
        Stream.of(jointed.listJoints()).forEach(joint -> joints.put(joint, space));
      }
    }
  }

  @Override
  public void leave() {
    var left = new ArrayList<@Nullable PhysicsSpace>();
    for (PhysicsControl control : controls) {
      PhysicsSpace space = control.getPhysicsSpace();
      left.add(space);
      control.setPhysicsSpace(null);
      if (space != null) {
        physics.wake(space);
      }
    }
    homes = left;
    for (PhysicsJoint joint : jointsOf(bodies())) {
      PhysicsSpace space = joint.getPhysicsSpace();
      if (space != null) {
        space.removeJoint(joint);
        joints.put(joint, space);
      }
    }
  }

  @Override
  public SpacePresence ofCopies(List<? extends Savable> copies) {
    var presence = new SpacePresence(physics, Bodies.controlsAmong(copies));
    if (homes == null || homes.size() != presence.controls.size()) {
      return presence;
    }
    presence.homes = homes;
    List<PhysicsCollisionObject> bodies = presence.bodies();
    for (int i = 0; i < homes.size(); i++) {
      PhysicsSpace space = homes.get(i);
      for (PhysicsJoint joint : jointsOf(Bodies.of(presence.controls.get(i)))) {
        if (!endsOf(joint).allMatch(bodies::contains)) {
          // Its other end is a copy of something that stays behind.
          joint.destroy();
        } else if (space != null) {
          presence.joints.put(joint, space);
        }
      }
    }
    return presence;
  }

  private List<PhysicsCollisionObject> bodies() {
    return controls.stream().flatMap(control -> Bodies.of(control).stream()).toList();
  }

  private static List<PhysicsJoint> jointsOf(List<PhysicsCollisionObject> bodies) {
    return bodies.stream()
        .flatMap(
            body ->
                body instanceof PhysicsBody jointed
                    ? Stream.of(jointed.listJoints())
                    : Stream.empty())
        .toList();
  }

  private static Stream<PhysicsBody> endsOf(PhysicsJoint joint) {
    return Stream.of(joint.getBodyA(), joint.getBodyB()).filter(Objects::nonNull);
  }
}
