package org.rql4j.jme;

import com.jme3.app.state.AppState;
import com.jme3.bullet.BulletAppState;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.animation.DacLinks;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.HeightfieldCollisionShape;
import com.jme3.bullet.control.BetterCharacterControl;
import com.jme3.bullet.control.CharacterControl;
import com.jme3.bullet.control.PhysicsControl;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.objects.PhysicsVehicle;
import com.jme3.export.Savable;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps Minie's bodies in step with what queries do to their spatials. */
final class Physics implements Simulation {
  /** A scale that comes back from the world differs by rounding. */
  private static final float SAME_SCALE = 1e-5f;

  private final SceneGraph graph;
  private final Supplier<List<AppState>> states;

  /** The physics thread takes a space out again. */
  private final Set<PhysicsSpace> waking = ConcurrentHashMap.newKeySet();

  Physics(SceneGraph graph, Supplier<List<AppState>> states) {
    this.graph = graph;
    this.states = states;
  }

  /** The spaces of the game's states, then any other that a control of a scene is in. */
  List<PhysicsSpace> spaces() {
    var spaces = new LinkedHashSet<PhysicsSpace>();
    for (AppState state : states.get()) {
      if (state instanceof BulletAppState bullet && bullet.isRunning()) {
        spaces.add(bullet.getPhysicsSpace());
      }
    }
    for (Spatial spatial : graph.objects()) {
      for (PhysicsControl control : Bodies.controlsOf(spatial)) {
        if (control.getPhysicsSpace() != null) {
          spaces.add(control.getPhysicsSpace());
        }
      }
    }
    return List.copyOf(spaces);
  }

  /** The bodies of the scenes in the order of their spatials, then the rest of each space. */
  List<PhysicsCollisionObject> bodies() {
    var bodies = new LinkedHashSet<PhysicsCollisionObject>();
    graph.objects().forEach(spatial -> bodies.addAll(Bodies.of(spatial)));
    spaces().forEach(space -> bodies.addAll(space.getPcoList()));
    return List.copyOf(bodies);
  }

  @Override
  public boolean moves(Spatial spatial) {
    return !Bodies.controlsOf(spatial).isEmpty();
  }

  @Override
  public @Nullable Spatial spatialOf(Object control) {
    return Bodies.spatialOf(control);
  }

  @Override
  public boolean canFollow(Spatial spatial, Transform local) {
    Vector3f growth = growth(spatial.getLocalScale(), local.getScale());
    boolean turns = !local.getRotation().equals(spatial.getLocalRotation());
    for (PhysicsControl control : Bodies.controlsAmong(Components.below(spatial))) {
      if (control instanceof PhysicsCollisionObject body
          && ((turns && isTerrain(body)) || (growth != null && scaleOf(body, growth) == null))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void follow(Spatial spatial, Transform former) {
    Transform now = Placement.worldOf(spatial);
    Vector3f growth = growth(former.getScale(), now.getScale());
    Vector3f shift = now.getTranslation().subtract(former.getTranslation());
    for (Spatial part : SceneGraph.below(List.of(spatial))) {
      for (PhysicsControl control : Bodies.controlsOf(part)) {
        if (growth != null && control instanceof PhysicsCollisionObject body) {
          resize(body, growth);
        } else if (control instanceof DacLinks ragdoll) {
          for (PhysicsRigidBody limb : ragdoll.listRigidBodies()) {
            limb.setPhysicsLocation(limb.getPhysicsLocation(null).addLocal(shift));
          }
        }
        place(control, part);
        Bodies.of(control).forEach(this::disturb);
      }
    }
  }

  /** Null if the two are the same. */
  private static @Nullable Vector3f growth(Vector3f from, Vector3f to) {
    Vector3f growth = to.divide(from);
    return from.equals(to) || growth.distance(Vector3f.UNIT_XYZ) < SAME_SCALE ? null : growth;
  }

  /** Null if the body's shape cannot grow so. */
  private static @Nullable Vector3f scaleOf(PhysicsCollisionObject body, Vector3f growth) {
    Vector3f scale = body.getScale(null).multLocal(growth);
    if (scale.distance(Vector3f.UNIT_XYZ.mult(scale.x)) < SAME_SCALE * scale.x) {
      scale.set(scale.x, scale.x, scale.x);
    }
    boolean positive = Vector3f.isValidVector(scale) && scale.x > 0 && scale.y > 0 && scale.z > 0;
    return positive && body.getCollisionShape().canScale(scale) ? scale : null;
  }

  private static void resize(PhysicsCollisionObject body, Vector3f growth) {
    Vector3f scale = scaleOf(body, growth);
    if (scale != null) {
      // Other bodies may have the same shape.
      CollisionShape shape = Cloner.deepClone(body.getCollisionShape());
      shape.setScale(scale);
      body.setCollisionShape(shape);
    }
  }

  private static boolean isTerrain(PhysicsCollisionObject body) {
    return body.getCollisionShape() instanceof HeightfieldCollisionShape;
  }

  private static void place(PhysicsControl control, Spatial spatial) {
    Transform pose = Bodies.poseOf(control, spatial);
    Vector3f position = pose.getTranslation();
    Vector3f forward = pose.getRotation().mult(Vector3f.UNIT_Z);
    if (control instanceof PhysicsRigidBody body) {
      body.setPhysicsLocation(position);
      if (!isTerrain(body)) {
        body.setPhysicsRotation(pose.getRotation());
      }
    } else if (control instanceof CharacterControl character) {
      character.setPhysicsLocation(position);
      character.setViewDirection(forward);
    } else if (control instanceof BetterCharacterControl character) {
      character.warp(position);
      character.setViewDirection(forward);
    } else if (control.isEnabled() && !(control instanceof DacLinks)) {
      // Any other control takes its spatial's place when it is enabled.
      Runnable gravity = Bodies.gravityOf(Bodies.of(control));
      control.setEnabled(false);
      control.setEnabled(true);
      gravity.run();
    }
  }

  /** Makes the space notice a body's new place or shape, also before its next step. */
  void disturb(PhysicsCollisionObject body) {
    if (body.getCollisionSpace() instanceof PhysicsSpace space) {
      // Entering a space would release a vehicle's throttle, brakes and steering.
      if (!(body instanceof PhysicsVehicle)) {
        Runnable gravity = Bodies.gravityOf(List.of(body));
        space.removeCollisionObject(body);
        space.addCollisionObject(body);
        gravity.run();
      }
      body.activate(false);
      wake(space);
    }
  }

  /** What rests on a body that has gone would sleep on in mid-air. */
  void wake(PhysicsSpace space) {
    if (waking.add(space)) {
      var unused =
          space.enqueue(
              () -> {
                waking.remove(space);
                space.activateAll(false);
                return null;
              });
    }
  }

  @Override
  public Runnable snapshot(Spatial spatial) {
    var steps = new ArrayList<Runnable>();
    for (Spatial part : SceneGraph.below(List.of(spatial))) {
      for (PhysicsControl control : Bodies.controlsOf(part)) {
        Node parent = part.getParent();
        Transform local = part.getLocalTransform().clone();
        Runnable bodies = Edits.all(Bodies.of(control).stream().map(this::stateOf).toList());
        steps.add(
            () -> {
              if (part.getParent() == parent && Components.has(part, control)) {
                part.setLocalTransform(local);
                place(control, part);
                bodies.run();
              }
            });
      }
    }
    return Edits.all(steps);
  }

  /** As for its spatial, if it has one. */
  Runnable snapshot(PhysicsRigidBody body) {
    Spatial spatial = Bodies.spatialOf(body);
    return spatial != null && moves(spatial) ? snapshot(spatial) : stateOf(body);
  }

  private Runnable stateOf(PhysicsCollisionObject body) {
    CollisionShape shape = body.getCollisionShape();
    Runnable motion = body instanceof PhysicsRigidBody rigid ? Bodies.motionOf(rigid) : () -> {};
    return () -> {
      // A character changes its own shape, to duck.
      if (body instanceof PhysicsControl && body.getCollisionShape() != shape) {
        body.setCollisionShape(shape);
      }
      motion.run();
      disturb(body);
    };
  }

  @Override
  public Spatial copy(Spatial original) {
    return BodyCopies.copy(original);
  }

  @Override
  public Presence presenceOf(List<? extends Savable> components) {
    return new SpacePresence(this, Bodies.controlsAmong(components));
  }
}
