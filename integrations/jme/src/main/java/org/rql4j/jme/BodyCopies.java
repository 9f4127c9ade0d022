package org.rql4j.jme;

import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.control.PhysicsControl;
import com.jme3.bullet.control.VehicleControl;
import com.jme3.bullet.joints.PhysicsJoint;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.objects.PhysicsVehicle;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Copies a spatial with its bodies, and with nothing that they are only tied to. */
final class BodyCopies {
  private BodyCopies() {}

  static Spatial copy(Spatial original) {
    List<PhysicsCollisionObject> bodies =
        Bodies.of(Bodies.controlsAmong(Components.below(original)));
    for (PhysicsCollisionObject body : bodies) {
      // Its wheels have no native half yet, and touching that would end the JVM.
      if (Bodies.hasWheels(body) && ((PhysicsVehicle) body).getController() == null) {
        throw new IllegalStateException(
            "Minie cannot copy a vehicle that has never been in a space");
      }
    }
    Runnable retie = untie(bodies);
    try {
      Spatial copy = original.clone();
      separate(copy, original);
      return copy;
    } finally {
      retie.run();
    }
  }

  /** Minie would also copy each body at the far end of a tie, and with it the rest of the scene. */
  private static Runnable untie(List<PhysicsCollisionObject> bodies) {
    var inside = new HashSet<>(bodies);
    var steps = new ArrayList<Runnable>();
    for (PhysicsCollisionObject body : bodies) {
      if (body instanceof PhysicsBody jointed) {
        for (PhysicsJoint joint : jointed.listJoints()) {
          if (joint.countEnds() == 2 && !inside.contains(joint.findOtherBody(jointed))) {
            jointed.removeJoint(joint);
            steps.add(() -> jointed.addJoint(joint));
          }
        }
      }
      for (PhysicsCollisionObject other : body.listIgnoredPcos()) {
        if (!inside.contains(other)) {
          body.removeFromIgnoreList(other);
          steps.add(() -> body.addToIgnoreList(other));
        }
      }
    }
    return Edits.all(steps);
  }

  /** Minie 9 leaves a copied control with the original's spatial, and a vehicle with its wheels. */
  private static void separate(Spatial copy, Spatial original) {
    List<Spatial> copies = SceneGraph.below(List.of(copy));
    List<Spatial> originals = SceneGraph.below(List.of(original));
    var cloner = new Cloner();
    for (int i = 0; i < Math.min(copies.size(), originals.size()); i++) {
      cloner.setClonedValue(originals.get(i), copies.get(i));
    }
    for (int i = 0; i < Math.min(copies.size(), originals.size()); i++) {
      for (PhysicsControl control : Bodies.controlsOf(copies.get(i))) {
        if (control instanceof VehicleControl vehicle && vehicle.getSpatial() == originals.get(i)) {
          vehicle.getMotionState().setVehicle(vehicle);
          cloneField(vehicle, "wheels", cloner);
          cloneField(vehicle, "tuning", cloner);
        }
        if (control instanceof PhysicsRigidBody body) {
          Runnable motion = Bodies.motionOf(body);
          Object user = body.getUserObject();
          control.setSpatial(copies.get(i));
          body.setUserObject(user);
          motion.run();
        }
      }
    }
  }

  private static void cloneField(PhysicsVehicle vehicle, String name, Cloner cloner) {
    try {
      Field field = PhysicsVehicle.class.getDeclaredField(name);
      field.setAccessible(true);
      field.set(vehicle, cloner.clone(field.get(vehicle)));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this version of Minie cannot copy a vehicle", e);
    }
  }
}
