package org.rql4j.jme;

import com.jme3.bullet.animation.DacLinks;
import com.jme3.bullet.animation.PhysicsLink;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.control.AbstractPhysicsControl;
import com.jme3.bullet.control.BetterCharacterControl;
import com.jme3.bullet.control.CharacterControl;
import com.jme3.bullet.control.GhostControl;
import com.jme3.bullet.control.JoinedBodyControl;
import com.jme3.bullet.control.PhysicsControl;
import com.jme3.bullet.control.RigidBodyControl;
import com.jme3.bullet.control.SoftBodyControl;
import com.jme3.bullet.control.VehicleControl;
import com.jme3.bullet.joints.PhysicsJoint;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.objects.PhysicsVehicle;
import com.jme3.export.Savable;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The collision objects behind Minie's controls, which have no common way to ask for them. */
final class Bodies {
  private Bodies() {}

  static List<PhysicsControl> controlsAmong(List<? extends Savable> components) {
    return components.stream()
        .filter(PhysicsControl.class::isInstance)
        .map(PhysicsControl.class::cast)
        .toList();
  }

  static List<PhysicsControl> controlsOf(Spatial spatial) {
    return spatial.getNumControls() == 0 ? List.of() : controlsAmong(Components.of(spatial));
  }

  static List<PhysicsCollisionObject> of(Spatial spatial) {
    return of(controlsOf(spatial));
  }

  static List<PhysicsCollisionObject> of(List<PhysicsControl> controls) {
    return controls.stream().flatMap(control -> of(control).stream()).toList();
  }

  static List<PhysicsJoint> jointsOf(List<PhysicsCollisionObject> bodies) {
    return bodies.stream()
        .flatMap(
            body ->
                body instanceof PhysicsBody jointed
                    ? Stream.of(jointed.listJoints())
                    : Stream.empty())
        .toList();
  }

  static List<PhysicsCollisionObject> of(PhysicsControl control) {
    if (control instanceof PhysicsCollisionObject body) {
      return List.of(body);
    } else if (control instanceof CharacterControl character) {
      return List.of(character.getCharacter());
    } else if (control instanceof BetterCharacterControl character) {
      return List.of(character.getRigidBody());
    } else if (control instanceof JoinedBodyControl joined) {
      return List.of(joined.getRigidBody());
    } else if (control instanceof SoftBodyControl soft) {
      return List.of(soft.getBody());
    }
    return control instanceof DacLinks ragdoll ? List.of(ragdoll.listRigidBodies()) : List.of();
  }

  /** Null for a body that the game has made without a control, and tied to no spatial. */
  static @Nullable Spatial spatialOf(Object bodyOrControl) {
    if (bodyOrControl instanceof AbstractPhysicsControl control) {
      return control.getSpatial();
    }
    Object user =
        bodyOrControl instanceof PhysicsCollisionObject body ? body.getUserObject() : null;
    if (user instanceof PhysicsLink limb) {
      return limb.getControl().getSpatial();
    } else if (user instanceof Spatial spatial
        && (!(bodyOrControl instanceof Control) || Components.has(spatial, bodyOrControl))) {
      // In a copy, such as each model that the asset manager hands out, only this one is right.
      return spatial;
    } else if (bodyOrControl instanceof RigidBodyControl control) {
      return control.getSpatial();
    } else if (bodyOrControl instanceof VehicleControl control) {
      return control.getSpatial();
    }
    return bodyOrControl instanceof GhostControl control ? control.getSpatial() : null;
  }

  /** The transform of the spatial that the control keeps in step with its body. */
  static Transform poseOf(PhysicsControl control, Spatial spatial) {
    boolean local =
        (control instanceof RigidBodyControl rigid && rigid.isApplyPhysicsLocal())
            || (control instanceof VehicleControl vehicle && vehicle.isApplyPhysicsLocal())
            || (control instanceof GhostControl ghost && ghost.isApplyPhysicsLocal())
            || (control instanceof AbstractPhysicsControl other && other.isApplyPhysicsLocal());
    return local ? spatial.getLocalTransform() : Placement.worldOf(spatial);
  }

  /** Entering a space overwrites a body's gravity with the space's. */
  static Runnable gravityOf(Collection<? extends PhysicsCollisionObject> bodies) {
    var steps = new ArrayList<Runnable>();
    for (PhysicsCollisionObject body : bodies) {
      if (body instanceof PhysicsRigidBody rigid) {
        Vector3f gravity = rigid.getGravity(null);
        steps.add(
            () -> {
              if (rigid.isInWorld()) {
                rigid.setGravity(gravity);
              }
            });
      }
    }
    return Edits.all(steps);
  }

  /** What gives a body the place and the velocities that it has now. */
  static Runnable motionOf(PhysicsRigidBody body) {
    Vector3f position = body.getPhysicsLocation(null);
    Quaternion rotation = body.getPhysicsRotation(null);
    Vector3f velocity = body.isDynamic() ? body.getLinearVelocity(null) : new Vector3f();
    Vector3f spin = body.isDynamic() ? body.getAngularVelocity(null) : new Vector3f();
    return () -> {
      body.setPhysicsLocation(position);
      body.setPhysicsRotation(rotation);
      if (body.isDynamic()) {
        body.setLinearVelocity(velocity);
        body.setAngularVelocity(spin);
      }
    };
  }

  static boolean hasWheels(Object body) {
    return body instanceof PhysicsVehicle vehicle && vehicle.getNumWheels() > 0;
  }
}
