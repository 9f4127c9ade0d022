package org.rql4j.jme;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.control.PhysicsControl;
import com.jme3.bullet.joints.PhysicsJoint;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.export.Savable;
import java.util.ArrayList;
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

  /** The joints that left with them. */
  private @Nullable List<PhysicsJoint> joints;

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
    } else {
      Runnable gravity = Bodies.gravityOf(Bodies.of(controls));
      for (int i = 0; i < controls.size(); i++) {
        controls.get(i).setPhysicsSpace(homes.get(i));
      }
      gravity.run();
    }
    // A model or a copy brings its joints along.
    (joints != null ? joints : Bodies.jointsOf(Bodies.of(controls))).forEach(SpacePresence::add);
  }

  /** A joint in a space acts on both of its ends, so both must be there. */
  private static void add(PhysicsJoint joint) {
    List<PhysicsBody> ends =
        Stream.of(joint.getBodyA(), joint.getBodyB()).filter(Objects::nonNull).toList();
    if (joint.getPhysicsSpace() == null
        && ends.get(0).getCollisionSpace() instanceof PhysicsSpace space
        && ends.stream().allMatch(space::contains)) {
      space.addJoint(joint);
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
    joints =
        Bodies.jointsOf(Bodies.of(controls)).stream()
            .filter(joint -> joint.getPhysicsSpace() != null)
            .distinct()
            .toList();
    joints.forEach(joint -> joint.getPhysicsSpace().removeJoint(joint));
  }

  @Override
  public SpacePresence ofCopies(List<? extends Savable> copies) {
    var presence = new SpacePresence(physics, Bodies.controlsAmong(copies));
    if (homes != null && homes.size() == presence.controls.size()) {
      presence.homes = homes;
    }
    return presence;
  }
}
