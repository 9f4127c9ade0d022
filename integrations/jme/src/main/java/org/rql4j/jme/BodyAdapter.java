package org.rql4j.jme;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.control.BetterCharacterControl;
import com.jme3.bullet.control.PhysicsControl;
import com.jme3.bullet.objects.PhysicsCharacter;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Invocation;
import org.rql4j.adapter.LiteralKind;
import org.rql4j.adapter.MemberSpec;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;

/** What every collision object shows, and what a rigid body adds to that. */
final class BodyAdapter extends TypeAdapter<PhysicsCollisionObject> {
  private static final String NOT_DYNAMIC =
      "only a body that has mass and is not kinematic can be pushed";
  private static final String NEEDS_HULL =
      "a Mesh, Plane or Heightfield shape cannot move; set shape = \"Hull\" first";

  private final Physics physics;

  /** What moves a body. */
  enum Kind {
    DYNAMIC,
    STATIC,
    KINEMATIC,
    CHARACTER,
    GHOST,
    OTHER
  }

  BodyAdapter(Physics physics) {
    super(PhysicsCollisionObject.class);
    this.physics = physics;
  }

  @Override
  public Nature nature() {
    return Nature.OBJECT;
  }

  @Override
  public LiteralKind literalKind() {
    return LiteralKind.ENGINE;
  }

  /** A body that the game forgot to take out with its spatial still blocks the way. */
  @Override
  public @Nullable Boolean isAlive(PhysicsCollisionObject body) {
    return (body.hasAssignedNativeObject() && body.isInWorld()) ? true : null;
  }

  @Override
  public void members(MemberTable<PhysicsCollisionObject> members) {
    members.hideIf((name, type) -> name.startsWith("debug"));
    if (!members.has("name")) {
      members.add("name", String.class, BodyAdapter::nameOf).describe("that of its spatial");
    }
    members.add("spatial", Spatial.class, Bodies::spatialOf).describe("null if no scene shows it");
    members.add("kind", Kind.class, BodyAdapter::kindOf);
    members
        .add("position", Vector3f.class, body -> body.getPhysicsLocation(null))
        .describe("to move it, set spatial.transform.position");
    members
        .add("inSpace", boolean.class, PhysicsCollisionObject::isInWorld)
        .describe("whether it is simulated");
    members
        .add("shape", BodyShape.class, body -> BodyShape.of(body.getCollisionShape()))
        .describe("Box, Sphere, Hull or Mesh can be set, and is then fitted to the spatial")
        .require(
            (body, shape) ->
                shape != null
                    && body instanceof PhysicsControl
                    && shape.refusal(Bodies.spatialOf(body), kindOf(body) == Kind.DYNAMIC) == null,
            "it must be Box, Sphere, Hull or, at mass 0, Mesh, on the control of a spatial with triangles")
        .setter((body, shape) -> reshape(body, shape.fit(requireNonNull(Bodies.spatialOf(body)))))
        .restore(
            body -> {
              CollisionShape old = body.getCollisionShape();
              return () -> reshape(body, old);
            });
    members
        .add("size", Vector3f.class, BodyAdapter::sizeOf)
        .describe("of the box around its shape");
    notNegative(members.add("friction", float.class, PhysicsCollisionObject::getFriction))
        .setter(PhysicsCollisionObject::setFriction);
    notNegative(members.add("restitution", float.class, PhysicsCollisionObject::getRestitution))
        .describe("bounciness, multiplied by that of what it hits")
        .setter(PhysicsCollisionObject::setRestitution);
  }

  void ofRigidBody(MemberTable<PhysicsRigidBody> members) {
    notNegative(members.add("mass", float.class, PhysicsRigidBody::getMass))
        .describe("0 is static")
        .require((body, mass) -> mass == 0 || body.isKinematic() || canMove(body), NEEDS_HULL)
        .setter(this::setMass);
    members
        .add("kinematic", boolean.class, PhysicsRigidBody::isKinematic)
        .describe("it follows its spatial, and no force")
        .require((body, kinematic) -> kinematic || body.getMass() == 0 || canMove(body), NEEDS_HULL)
        .setter(
            (body, kinematic) -> {
              body.setKinematic(kinematic);
              physics.disturb(body);
            });
    addVelocity(
            members,
            "velocity",
            body -> body.getLinearVelocity(null),
            PhysicsRigidBody::setLinearVelocity)
        .describe("units a second");
    addVelocity(
            members,
            "angularVelocity",
            body -> body.getAngularVelocity(null).multLocal(FastMath.RAD_TO_DEG),
            (body, degrees) -> body.setAngularVelocity(degrees.mult(FastMath.DEG_TO_RAD)))
        .describe("degrees a second");
    fraction(members.add("linearDamping", float.class, PhysicsRigidBody::getLinearDamping))
        .setter(PhysicsRigidBody::setLinearDamping);
    fraction(members.add("angularDamping", float.class, PhysicsRigidBody::getAngularDamping))
        .setter(PhysicsRigidBody::setAngularDamping);
    Settings.required(members.add("gravity", Vector3f.class, body -> body.getGravity(null)))
        .require((body, gravity) -> body.isInWorld(), "entering a space would overwrite it")
        .setter(
            (body, gravity) -> {
              body.setGravity(gravity);
              body.activate(false);
            });
    members.add("sleeping", boolean.class, body -> body.isDynamic() && !body.isActive());
    members
        .method("applyImpulse", Vector3f.class, this::applyImpulse)
        .parameter("impulse", Vector3f.class)
        .optional("offset", Vector3f.class, null)
        .require(
            (body, arguments) -> arguments.get("impulse") != null, "the impulse cannot be null")
        .require((body, arguments) -> body.isDynamic(), NOT_DYNAMIC)
        .describe("pushes it at its centre, or at an offset from that, and gives its new velocity");
  }

  static void ofCharacter(MemberTable<PhysicsCharacter> members) {
    for (String name : List.of("jumpSpeed", "fallSpeed", "stepHeight")) {
      notNegative(members.expose(name).edit(name, float.class));
    }
  }

  static void ofBetterCharacter(MemberTable<BetterCharacterControl> members) {
    Settings.required(
            members.add("jumpForce", Vector3f.class, control -> control.getJumpForce(null)))
        .describe("the impulse of a jump")
        .setter(BetterCharacterControl::setJumpForce);
  }

  private MemberSpec<PhysicsRigidBody, Vector3f> addVelocity(
      MemberTable<PhysicsRigidBody> members,
      String name,
      Function<PhysicsRigidBody, Vector3f> getter,
      BiConsumer<PhysicsRigidBody, Vector3f> setter) {
    return Settings.required(
            members.add(
                name,
                Vector3f.class,
                body -> body.isDynamic() ? getter.apply(body) : new Vector3f()))
        .require((body, velocity) -> body.isDynamic(), NOT_DYNAMIC)
        .setter(setter)
        .restore(physics::snapshot)
        .driftsIf(body -> true);
  }

  private Vector3f applyImpulse(PhysicsRigidBody body, Invocation call) {
    Vector3f impulse = call.<Vector3f>get("impulse").clone();
    Vector3f offset = requireNonNullElse(call.<Vector3f>get("offset"), Vector3f.ZERO).clone();
    Edits.perform(call, () -> body.applyImpulse(impulse, offset), physics.snapshot(body));
    return body.getLinearVelocity(null);
  }

  private void setMass(PhysicsRigidBody body, float mass) {
    boolean wasStatic = body.getMass() == 0;
    if (mass == 0 && body.isDynamic()) {
      body.setLinearVelocity(Vector3f.ZERO);
      body.setAngularVelocity(Vector3f.ZERO);
    }
    body.setMass(mass);
    // A space gives its gravity only to the bodies that enter it with a mass.
    if (wasStatic
        && !body.isGravityProtected()
        && body.getCollisionSpace() instanceof PhysicsSpace space) {
      body.setGravity(space.getGravity(null));
    }
    physics.disturb(body);
  }

  private void reshape(PhysicsCollisionObject body, CollisionShape shape) {
    body.setCollisionShape(shape);
    physics.disturb(body);
  }

  private static String nameOf(PhysicsCollisionObject body) {
    Spatial spatial = Bodies.spatialOf(body);
    return spatial == null ? "" : ScenePaths.nameOf(spatial);
  }

  private static boolean canMove(PhysicsRigidBody body) {
    return !body.getCollisionShape().isNonMoving();
  }

  private static @Nullable Vector3f sizeOf(PhysicsCollisionObject body) {
    CollisionShape shape = body.getCollisionShape();
    return shape == null
        ? null
        : shape.boundingBox(Vector3f.ZERO, Quaternion.IDENTITY, null).getExtent(null).multLocal(2);
  }

  private static Kind kindOf(PhysicsCollisionObject body) {
    if (body instanceof PhysicsRigidBody rigid) {
      return rigid.isDynamic() ? Kind.DYNAMIC : rigid.isKinematic() ? Kind.KINEMATIC : Kind.STATIC;
    } else if (body instanceof PhysicsCharacter) {
      return Kind.CHARACTER;
    }
    return body instanceof PhysicsGhostObject ? Kind.GHOST : Kind.OTHER;
  }

  static <T> MemberSpec<T, Float> notNegative(MemberSpec<T, Float> member) {
    return member.require(
        (owner, value) -> value >= 0 && Float.isFinite(value), "it must be 0 or more");
  }

  private static <T> MemberSpec<T, Float> fraction(MemberSpec<T, Float> member) {
    return member.require((owner, value) -> value >= 0 && value <= 1, "it must be from 0 to 1");
  }
}
