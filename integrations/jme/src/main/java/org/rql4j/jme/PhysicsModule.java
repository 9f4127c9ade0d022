package org.rql4j.jme;

import static java.util.Objects.requireNonNullElse;

import com.jme3.app.state.AppState;
import com.jme3.bullet.BulletAppState;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.animation.DacLinks;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.control.BetterCharacterControl;
import com.jme3.bullet.control.PhysicsControl;
import com.jme3.bullet.control.RigidBodyControl;
import com.jme3.bullet.objects.PhysicsCharacter;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** Minie's bodies and spaces. This class and those that it uses load only if Minie is there. */
final class PhysicsModule implements RqlModule {
  private final SceneGraph graph;
  private final Physics physics;

  /** Where a ray meets a body. */
  record RayHit(
      PhysicsCollisionObject body,
      @Nullable Spatial spatial,
      Vector3f point,
      Vector3f normal,
      float distance) {}

  PhysicsModule(SceneGraph graph, Supplier<List<AppState>> states) {
    this.graph = graph;
    this.physics = new Physics(graph, states);
  }

  /** What {@code addComponent} adds: a body of mass 1. */
  static ComponentType rigidBody() {
    return new ComponentType(
        "RigidBody",
        "control",
        RigidBodyControl.class.getName(),
        spatial -> newBody(spatial, 1, null),
        spatial -> refusal(spatial, 1, null));
  }

  /** A game loads the native library as it starts. A scene file needs it only for a body. */
  static void loadNativeLibrary() {
    JmeSystem.initialize(new AppSettings(true));
    // It would greet on the process's standard output, amid the results.
    NativeLibrary.setStartupMessageEnabled(false);
  }

  @Override
  public String name() {
    return "jme-physics";
  }

  @Override
  public void configure(ModuleContext context) {
    var bodies = new BodyAdapter(physics);
    context
        .addSource(
            Source.of("bodies", physics::bodies)
                .listOf(PhysicsCollisionObject.class)
                .describe("the rigid bodies, characters and ghosts"))
        .addSource(
            Source.of("physics", physics::spaces)
                .listOf(PhysicsSpace.class)
                .describe("the physics spaces, each with its gravity"))
        .addFunction(
            HostFunction.of(
                    "physics.raycast",
                    arguments -> raycast(arguments.get("from"), arguments.get("to")))
                .parameter("from", Point.class)
                .parameter("to", Point.class)
                .describe("what a line between two positions or spatials hits, the nearest first"))
        .addAdapter(bodies)
        .addAdapter(new MembersAdapter<>(PhysicsRigidBody.class, bodies::ofRigidBody))
        .addAdapter(new MembersAdapter<>(PhysicsCharacter.class, BodyAdapter::ofCharacter))
        .addAdapter(
            new MembersAdapter<>(BetterCharacterControl.class, BodyAdapter::ofBetterCharacter))
        .addAdapter(new MembersAdapter<>(PhysicsControl.class, PhysicsModule::ofControl))
        .addAdapter(new MembersAdapter<>(PhysicsSpace.class, PhysicsModule::ofSpace))
        .addAdapter(new MembersAdapter<>(BulletAppState.class, PhysicsModule::ofState))
        .addAdapter(new MembersAdapter<>(Spatial.class, this::ofSpatial))
        .addAdapter(
            new ReadOnlyAdapter<>(
                RayHit.class,
                Nature.STRUCT,
                "where a ray meets a body",
                "body",
                "spatial",
                "point",
                "normal",
                "distance"))
        .addTypes(PhysicsRigidBody.class, RigidBodyControl.class, BodyShape.class, RayHit.class)
        .nameType(BodyAdapter.Kind.class, "BodyKind")
        .addGuide("Physics", JmeModule.guide("guide-physics.md"));
    graph.simulateWith(physics);
  }

  private void ofSpatial(MemberTable<Spatial> members) {
    if (!members.has("body")) {
      members
          .add(
              "body",
              PhysicsCollisionObject.class,
              spatial ->
                  Bodies.of(spatial).stream()
                      .min(Comparator.comparing(PhysicsGhostObject.class::isInstance))
                      .orElse(null))
          .describe("its physics body, if it has one");
      members.explicitOnly("body");
    }
    members
        .method(
            "addRigidBody",
            RigidBodyControl.class,
            (spatial, call) ->
                new Edits(graph)
                    .adopt(
                        spatial,
                        newBody(spatial, call.<Float>get("mass"), call.get("shape")),
                        call))
        .optional("mass", float.class, 1f)
        .optional("shape", BodyShape.class, null)
        .check(
            (spatial, arguments) ->
                refusal(spatial, arguments.<Float>get("mass"), arguments.get("shape")))
        .describe("adds a body that fits it, and is static at mass 0");
  }

  private static @Nullable String refusal(Spatial spatial, float mass, @Nullable BodyShape shape) {
    if (!(mass >= 0 && Float.isFinite(mass))) {
      return "the mass must be 0 or more";
    } else if (!Bodies.of(spatial).stream().allMatch(PhysicsGhostObject.class::isInstance)) {
      return "it has a body already";
    }
    return requireNonNullElse(shape, BodyShape.bestFor(spatial, mass > 0))
        .refusal(spatial, mass > 0);
  }

  private static RigidBodyControl newBody(Spatial spatial, float mass, @Nullable BodyShape shape) {
    loadNativeLibrary();
    return new RigidBodyControl(
        requireNonNullElse(shape, BodyShape.bestFor(spatial, mass > 0)).fit(spatial), mass);
  }

  private static void ofControl(MemberTable<PhysicsControl> members) {
    // A ragdoll takes its own joints along.
    if (members.has("enabled") && !DacLinks.class.isAssignableFrom(members.type())) {
      members
          .edit("enabled", boolean.class)
          .require(
              (control, enabled) ->
                  enabled
                      || Bodies.jointsOf(Bodies.of(control)).stream()
                          .allMatch(joint -> joint.getPhysicsSpace() == null),
              "a joint would go on pulling at it; editor.removeComponent takes out both");
    }
  }

  private static void ofSpace(MemberTable<PhysicsSpace> members) {
    Settings.required(members.add("gravity", Vector3f.class, space -> space.getGravity(null)))
        .describe("setting it replaces the gravity of each body that does not protect its own")
        .setter(PhysicsModule::setGravity)
        .restore(
            space -> {
              Vector3f old = space.getGravity(null);
              Runnable bodies = Bodies.gravityOf(space.getRigidBodyList());
              return () -> {
                setGravity(space, old);
                bodies.run();
              };
            });
    members.add("bodyCount", int.class, PhysicsSpace::countCollisionObjects);
  }

  private static void setGravity(PhysicsSpace space, Vector3f gravity) {
    // Bullet passes over the bodies that sleep.
    space.activateAll(false);
    space.setGravity(gravity);
  }

  private static void ofState(MemberTable<BulletAppState> members) {
    members.expose("speed", "debugEnabled");
    BodyAdapter.notNegative(members.edit("speed", float.class)).describe("1 is real time");
  }

  private List<RayHit> raycast(@Nullable Point from, @Nullable Point to) {
    List<PhysicsSpace> spaces = physics.spaces();
    if (spaces.isEmpty()) {
      throw new IllegalStateException("no physics space is running");
    } else if (from == null || to == null || from.equals(to)) {
      throw new IllegalArgumentException("a ray needs two different points");
    }
    Vector3f way = to.position().subtract(from.position());
    var hits = new ArrayList<RayHit>();
    for (PhysicsSpace space : spaces) {
      for (PhysicsRayTestResult hit : space.rayTestRaw(from.position(), to.position())) {
        Vector3f part = way.mult(hit.getHitFraction());
        hits.add(
            new RayHit(
                hit.getCollisionObject(),
                Bodies.spatialOf(hit.getCollisionObject()),
                from.position().add(part),
                hit.getHitNormalLocal(null),
                part.length()));
      }
    }
    hits.sort(Comparator.comparingDouble(RayHit::distance));
    return hits;
  }
}
