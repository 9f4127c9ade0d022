package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.bullet.BulletAppState;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.animation.DynamicAnimControl;
import com.jme3.bullet.animation.RangeOfMotion;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.control.BetterCharacterControl;
import com.jme3.bullet.control.CharacterControl;
import com.jme3.bullet.control.GhostControl;
import com.jme3.bullet.control.PhysicsControl;
import com.jme3.bullet.control.RigidBodyControl;
import com.jme3.bullet.control.VehicleControl;
import com.jme3.bullet.joints.Point2PointJoint;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rql4j.Engine;

/** On Minie, with a floor whose top is at -0.5, so that the crate rests at (11, 0, 0). */
class PhysicsTest {
  private static final String CRATE = "jme.find(\"Crate\") | ";

  @RegisterExtension final Game game = new Game();

  private PhysicsSpace space;
  private RigidBodyControl body;

  @BeforeEach
  void addPhysics() {
    game.change("editor | call pause()");
    game.run(
        () -> {
          var bullet = new BulletAppState();
          game.getStateManager().attach(bullet);
          space = bullet.getPhysicsSpace();
          var floor = new Geometry("Floor", new Box(100, 0.5f, 100));
          floor.setMaterial(game.crate.getMaterial().clone());
          floor.setLocalTranslation(0, -1, 0);
          game.getRootNode().attachChild(floor);
          add(floor, new RigidBodyControl(0));
          body = add(game.crate, new RigidBodyControl(2));
        });
  }

  private <T extends PhysicsControl> T add(Spatial spatial, T control) {
    spatial.addControl(control);
    space.add(control);
    return control;
  }

  private void assertAt(Spatial spatial, float x, float y, float z) {
    Vector3f position = game.get(() -> spatial.getWorldTranslation().clone());
    assertThat(position.distance(new Vector3f(x, y, z)))
        .as("%s is at %s", spatial, position)
        .isLessThan(0.1f);
  }

  private List<String> hitsBelow(float x, float z) {
    return game.rows(
        "physics.raycast([%s, 50, %s], [%1$s, -50, %2$s]) | select spatial.name".formatted(x, z));
  }

  private Spatial find(String name) {
    return game.get(() -> game.getRootNode().getChild(name));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "set transform.position = \"(20, 2, 5)\"",
        "set transform.localPosition = [10, 2, 5]",
        "set worldTranslation.x = 20, worldTranslation.z = 5",
        "set localTransform.translation = [10, 2, 5]",
        "set parent.transform.position = [19, 0, 5]"
      })
  void aMovedBodyStaysMovedAndUndoPutsItBack(String move) {
    game.step(200);
    assertThat(body.isActive()).isFalse();

    game.change(CRATE + move);
    assertThat(hitsBelow(20, 5)).containsExactly("Crate", "Floor");
    game.step(60);
    assertAt(game.crate, 20, 0, 5);

    game.undo();
    game.step(60);
    assertAt(game.crate, 11, 0, 0);
    assertThat(hitsBelow(20, 5)).containsExactly("Floor");

    game.change("editor | call redo()");
    game.step(60);
    assertAt(game.crate, 20, 0, 5);
  }

  @Test
  void aBodyTurnsAndGrowsWithItsSpatial() {
    CollisionShape shared = body.getCollisionShape();
    game.change(
        CRATE
            + "set transform.rotation.y = 30, transform.scale = [3, 3, 3], transform.position.y = 1");
    game.step(60);

    assertAt(game.crate, 11, 1, 0);
    assertThat(game.rows(CRATE + "select round(transform.rotation.y) body.size"))
        .containsExactly("30|(3, 3, 3)");
    assertThat(shared.getScale(null)).isEqualTo(Vector3f.UNIT_XYZ);

    game.undo();
    game.step(60);
    assertAt(game.crate, 11, 0, 0);
    assertThat(body.getCollisionShape()).isSameAs(shared);

    game.change(CRATE + "set body.shape = \"Sphere\"");
    assertThat(game.refusal(CRATE + "set transform.scale.x = 2")).contains("shape cannot follow");
    assertThat(game.refusal(CRATE + "set transform.scale = [0, 0, 0]"))
        .contains("shape cannot follow");
  }

  static Stream<Supplier<PhysicsControl>> otherControls() {
    return Stream.of(
        () -> new CharacterControl(new CapsuleCollisionShape(0.3f, 1), 0.1f),
        () -> new BetterCharacterControl(0.3f, 1.6f, 70),
        () -> new GhostControl(new SphereCollisionShape(0.5f)),
        () -> new VehicleControl(new BoxCollisionShape(0.5f), 5),
        () -> new RigidBodyControl(new BoxCollisionShape(0.5f), 0),
        () -> {
          var platform = new RigidBodyControl(new BoxCollisionShape(0.5f), 1);
          platform.setKinematic(true);
          return platform;
        });
  }

  @ParameterizedTest
  @MethodSource("otherControls")
  void everyKindOfBodyIsMovedClonedSavedAndDestroyed(Supplier<PhysicsControl> control) {
    game.run(
        () -> {
          game.enemy.setLocalTranslation(-10, 0.5f, 0);
          add(game.enemy, control.get());
        });
    String place =
        "jme.find(\"Enemy\") | select round(transform.position.x) round(transform.rotation.y)";

    game.change("jme.find(\"Enemy\") | set transform.position.x = 30, transform.rotation.y = 90");
    game.step(60);
    assertThat(game.rows(place)).containsExactly("30|90");
    assertThat(hitsBelow(30, 0)).containsExactly("Enemy", "Floor");
    game.undo();
    game.step(60);
    assertThat(game.rows(place)).containsExactly("0|0");
    assertThat(hitsBelow(30, 0)).containsExactly("Floor");

    game.change(
        "editor | call clone(\"Enemy\", null, \"Twin\"); jme.find(\"Twin\") | set transform.position.x = 40");
    game.step(10);
    assertThat(hitsBelow(40, 0)).containsExactly("Twin", "Floor");
    assertThat(hitsBelow(0, 0)).containsExactly("Enemy", "Floor");
    game.change("editor | call save(\"Twin.j3o\", \"Twin\")");
    assertThat(game.rows("jme.asset(\"Twin.j3o\") | select body.kind body.size"))
        .isEqualTo(game.rows("jme.find(\"Twin\") | select body.kind body.size"));
    game.change("editor | call destroy(\"Enemy\")");
    game.step(10);
    assertThat(space.countCollisionObjects()).isEqualTo(3);
    game.undo();
    game.undo();
    game.step(10);
    assertThat(game.rows("bodies | select spatial.name inSpace"))
        .containsExactly("Crate|true", "Enemy|true", "Floor|true");
  }

  @Test
  void aCopyOfAVehicleHasItsOwnWheels() {
    var car = new VehicleControl(new BoxCollisionShape(0.5f), 5);
    var wheel = new Node("Wheel");
    game.run(
        () -> {
          game.enemy.attachChild(wheel);
          car.addWheel(
              wheel,
              Vector3f.ZERO,
              new Vector3f(0, -1, 0),
              new Vector3f(-1, 0, 0),
              0.3f,
              0.5f,
              true);
          game.enemy.setLocalTranslation(-10, 1, 0);
          add(game.enemy, car);
        });

    game.change(
        "editor | call clone(\"Enemy\", null, \"Twin\"); jme.find(\"Twin\") | set transform.position.x = 40");
    game.step(30);

    assertThat(car.getWheel(0).getWheelSpatial()).isSameAs(wheel);
    assertThat(game.rows("objects | where name == \"Wheel\" | select round(transform.position.x)"))
        .containsExactly("0", "40");
  }

  /** Each of these would end the JVM inside Minie. */
  @Test
  void wheelsAreNeitherReadNorTouchedBeforeTheyExist() throws IOException {
    var car = new VehicleControl(new BoxCollisionShape(0.5f), 5);
    car.addWheel(Vector3f.ZERO, new Vector3f(0, -1, 0), new Vector3f(-1, 0, 0), 0.3f, 0.5f, true);
    game.run(() -> game.enemy.addControl(car));
    assertThat(game.refusal("editor | call clone(\"Enemy\")")).contains("never been in a space");
    assertThat(game.refusal("editor | call save(\"a.j3o\")")).contains("Level/Enemy", "wheels");

    game.run(() -> space.add(car));
    new BinaryExporter().save(game.enemy, game.folder.resolve("car.j3o").toFile());
    assertThat(game.refusal("editor | call loadModel(\"car.j3o\")")).contains("wheels");
    game.run(() -> game.crate.setUserData("garage", game.enemy));
    assertThat(game.refusal("editor | call save(\"a.j3o\", \"Crate\")")).contains("wheels");
  }

  @Test
  void aBodyThatTheAssetManagerHasCopiedKnowsItsSpatial() {
    game.change("editor | call save(\"Crate.j3o\", \"Crate\"); editor | call destroy(\"Crate\")");
    Spatial loaded = game.load("Crate.j3o", "Loaded");
    game.run(() -> space.add(loaded));
    game.change("jme.find(\"Loaded\") | set transform.position.x = 30");
    game.step(5);
    assertThat(hitsBelow(30, 0)).containsExactly("Loaded", "Floor");
    assertAt(loaded, 30, 0, 0);
  }

  @Test
  void aRagdollMovesAsAWhole() {
    Spatial oto = game.load("Models/Oto/Oto.mesh.xml", "Oto");
    var ragdoll = new DynamicAnimControl();
    ragdoll.link("spinehigh", 1, new RangeOfMotion(0.2f));
    game.run(() -> add(oto, ragdoll).setGravity(Vector3f.ZERO));
    game.change("jme.find(\"Oto\") | set transform.position.y = 20");
    game.step(3);
    game.run(() -> ragdoll.setDynamicSubtree(ragdoll.getTorsoLink(), Vector3f.ZERO, false));

    game.step(3);
    Supplier<List<Integer>> limbs =
        () ->
            game.get(
                () ->
                    Stream.of(ragdoll.listRigidBodies())
                        .map(limb -> Math.round(limb.getPhysicsLocation(null).x))
                        .toList());

    game.change("jme.find(\"Oto\") | set transform.position.x = 50");
    game.step(30);
    assertThat(game.rows("jme.find(\"Oto\") | select round(transform.position.x)"))
        .containsExactly("50");
    assertThat(limbs.get()).containsExactly(50, 50);
    game.undo();
    game.step(30);
    assertThat(limbs.get()).containsExactly(10, 10);

    game.change("editor | call clone(\"Oto\", null, \"Twin\"); editor | call destroy(\"Oto\")");
    game.step(5);
    assertThat(game.rows("bodies | where inSpace | select name"))
        .containsExactly("Crate", "Twin", "Twin", "Floor");
    assertThat(space.countJoints()).isEqualTo(1);
    game.undo();
    game.step(5);
    assertThat(List.of(space.countJoints(), space.countRigidBodies())).containsExactly(1, 4);
  }

  @Test
  void whatRestsOnABodyFallsWhenThatGoes() {
    game.change(
        "editor | call clone(\"Crate\", null, \"Lid\"); jme.find(\"Lid\") | set transform.position.y = 1");
    game.step(200);
    assertThat(game.rows("bodies | where sleeping | select spatial.name"))
        .containsExactly("Crate", "Lid");

    game.change("editor | call destroy(\"Crate\")");
    game.step(60);

    assertAt(find("Lid"), 11, 0, 0);
  }

  @Test
  void jointsLeaveAndReturnWithTheirBodies() {
    game.run(
        () -> {
          game.enemy.setLocalTranslation(3, 0, 0);
          var other = add(game.enemy, new RigidBodyControl(new BoxCollisionShape(0.5f), 1));
          space.add(new Point2PointJoint(body, other, Vector3f.UNIT_X, Vector3f.UNIT_X.negate()));
        });

    game.change("editor | call destroy(\"Crate\")");
    game.step(5);
    assertThat(space.countJoints()).isZero();
    game.undo();
    assertThat(space.countJoints()).isEqualTo(1);

    assertThat(game.refusal(CRATE + "set body.enabled = false")).contains("a joint");

    // Minie refuses to copy a character that is in a space, as following the joint would.
    var rider = new CharacterControl(new SphereCollisionShape(0.1f), 0.1f);
    game.run(() -> add(game.enemy, rider));
    game.change("editor | call clone(\"Crate\")");
    assertThat(List.of(space.countJoints(), body.countJoints())).containsExactly(1, 1);
    game.undo();
    game.change("editor | call clone(\"Level\")");
    game.step(5);
    assertThat(List.of(space.countJoints(), space.countRigidBodies())).containsExactly(2, 5);
    game.undo();
    assertThat(List.of(space.countJoints(), space.countRigidBodies())).containsExactly(1, 3);
  }

  @Test
  void aSavedBodyReopensAndJoinsTheSpaceOnlyInAScene() throws IOException {
    game.change(CRATE + "set body.friction = 0.75, body.mass = 7");
    game.step(5);
    game.change("editor | call save(\"Crate.j3o\", \"Crate\")");

    Engine file =
        SceneFile.open(game.folder.resolve("Crate.j3o"), null)
            .configure(Engine.builder().budgets(Game.PATIENT))
            .build();
    assertThat(Game.text(file.execute("bodies | select mass friction shape inSpace")))
        .endsWith("7|0.75|BOX|false");

    game.change("editor | call openPrefab(\"Crate.j3o\")");
    assertThat(space.countRigidBodies()).isEqualTo(2);
    game.change(
        "editor | call closePrefab(); editor | call create(\"Far\"); jme.find(\"Far\") | set transform.position.x = 40");
    game.change("editor | call loadModel(\"Crate.j3o\", \"Far\")");
    game.step(30);
    assertThat(hitsBelow(41, 0)).containsExactly("Crate", "Floor");
    game.undo();
    assertThat(space.countRigidBodies()).isEqualTo(2);
  }

  @Test
  void aReparentedBodyFollows() {
    game.change("editor | call reparent(\"Crate\", \"Root Node\", false)");
    game.step(60);
    assertAt(game.crate, 1, 0, 0);
    game.undo();
    game.change("editor | call reparent(\"Crate\", \"Root Node\")");
    game.step(60);
    game.undo();
    game.step(60);
    assertAt(game.crate, 11, 0, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"addRigidBody()", "addRigidBody(3, \"Hull\")", "addComponent(\"Rigidbody\")"})
  void anAddedBodyFitsItsSpatialInTheWorld(String add) {
    game.change(
        "jme.find(\"Level\") | get children | where name == \"Enemy\" | set transform.scale = [2, 2, 2], transform.position = [0, 4, 0]");
    game.change("editor | call create(\"Box\", \"Enemy\", \"Cube\")");

    game.change("jme.find(\"Box\") | call " + add);
    game.step(120);
    assertAt(find("Box"), 0, 0.5f, 0);
    assertThat(game.refusal("jme.find(\"Box\") | call " + add)).contains("has a body already");

    game.undo();
    assertAt(find("Box"), 0, 4, 0);
    assertThat(space.countRigidBodies()).isEqualTo(2);
    assertThat(game.refusal("editor | call create(\"Empty\"); jme.find(\"Empty\") | call " + add))
        .contains("no triangles");
  }

  @Test
  void aModelGetsAMeshAndNeedsAHullToMove() {
    Spatial boat = game.load("Models/Boat/boat.j3o", "Boat");
    game.change(
        "jme.find(\"Boat\") | set transform.position = [-20, 30, 0]; jme.find(\"Boat\") | call addRigidBody(0)");
    assertThat(hitsBelow(-20, 0)).startsWith("Boat");
    assertThat(game.refusal("jme.find(\"Boat\") | set body.mass = 5")).contains("shape = \"Hull\"");

    game.change(
        "jme.find(\"Boat\") | set body.shape = \"Hull\"; jme.find(\"Boat\") | set body.mass = 5");
    game.step(61);
    assertAt(boat, -20, 25.2f, 0);

    game.undo();
    assertThat(game.rows("jme.find(\"Boat\") | select body.kind body.shape"))
        .containsExactly("STATIC|MESH");
  }

  @Test
  void aSmallMeshShapeIsScaledAndCopied() {
    game.change(CRATE + "set body.mass = 0; " + CRATE + "set body.shape = \"Mesh\"");
    game.change(
        CRATE + "set transform.scale.x = 6; editor | call clone(\"Crate\", null, \"Twin\")");
    game.change("jme.find(\"Twin\") | set transform.position.z = 5");
    assertThat(hitsBelow(13.5f, 0.2f)).startsWith("Crate");
    assertThat(hitsBelow(13.5f, 5.2f)).startsWith("Twin");
  }

  @Test
  void aCharactersJumpIsTuned() {
    var older = new CharacterControl(new CapsuleCollisionShape(0.3f, 1), 0.1f);
    var better = new BetterCharacterControl(0.3f, 1.6f, 70);
    game.run(() -> List.of(older, better).forEach(control -> add(game.enemy, control)));

    game.change("bodies | where kind == \"Character\" | set jumpSpeed = 20");
    game.change(
        "objects | get components | where $ is BetterCharacterControl | set jumpForce.y = 500");

    assertThat(List.of(older.getCharacter().getJumpSpeed(), better.getJumpForce(null).y))
        .containsExactly(20f, 500f);
    assertThat(
            game.refusal(
                "bodies | where name == \"Enemy\" and mass > 0 | call editor.removeComponent($)"))
        .contains("needs a control or light");
  }

  @Test
  void anImpulseAndAVelocityAreTakenBackWithWhatTheyDid() {
    assertThat(Game.text(game.change(CRATE + "get body | call applyImpulse(\"(0, 20, 0)\")")))
        .endsWith("|(0, 10, 0)");
    game.step(61);
    assertAt(game.crate, 11, 5.01f, 0);
    game.undo();
    game.step(10);
    assertAt(game.crate, 11, 0, 0);

    game.change(CRATE + "set body.velocity.y = 10");
    game.step(61);
    assertAt(game.crate, 11, 5.01f, 0);
    game.undo();
    game.step(10);
    assertAt(game.crate, 11, 0, 0);
    assertThat(game.refusal("jme.find(\"Floor\") | get body | call applyImpulse([0, 1, 0])"))
        .contains("has mass");
    assertThat(game.refusal(CRATE + "set body.mass = -1")).contains("0 or more");
  }

  @Test
  void gravityReachesBodiesThatSleep() {
    game.step(200);
    game.change("physics | set gravity.y = 2");
    game.step(61);
    assertAt(game.crate, 11, 1.02f, 0);
    game.undo();
    assertThat(game.rows(CRATE + "select body.gravity")).containsExactly("(0, -9.81, 0)");
  }

  @Test
  void aBodysOwnGravityOutlastsAMoveAndADestroy() {
    game.change(CRATE + "set body.gravity = [0, 1, 0]");
    game.change(CRATE + "set transform.position.x = 5");
    game.change("editor | call destroy(\"Crate\")");
    game.undo();
    assertThat(game.rows(CRATE + "select body.gravity")).containsExactly("(0, 1, 0)");
  }

  @Test
  void aRayTellsWhereItHits() {
    assertThat(
            game.rows(
                "physics.raycast(\"(11, 10, 0)\", \"Crate\") | select spatial.name round(point.y, 2) round(normal.y) round(distance, 2)"))
        .containsExactly("Crate|0.5|1|9.5");
    assertThat(Game.text(game.rql.engine().execute("physics.raycast([0, 0, 0], [0, 0, 0])")))
        .contains("two different points");
  }

  @Test
  void aBodyThatTheGameLeftInTheSpaceIsListed() {
    game.run(game.crate::removeFromParent);
    assertThat(game.rows("bodies | where spatial is null | select kind position"))
        .containsExactly("DYNAMIC|(11, 0, 0)");
  }

  @Test
  void removingTheControlTakesTheBodyOut() {
    game.change(CRATE + "call editor.removeComponent(body)");
    assertThat(hitsBelow(11, 0)).containsExactly("Floor");
    game.undo();
    assertThat(hitsBelow(11, 0)).containsExactly("Crate", "Floor");
  }

  @Test
  void physicsOnAnotherThreadFollowsToo() {
    var parallel = new BulletAppState();
    parallel.setThreadingType(BulletAppState.ThreadingType.PARALLEL);
    game.run(
        () -> {
          game.getStateManager().attach(parallel);
          parallel.getPhysicsSpace().addAll(game.getRootNode());
        });
    game.change(CRATE + "set transform.position = [20, 2, 5]");
    game.step(60);
    assertAt(game.crate, 20, 0, 5);
    assertThat(hitsBelow(20, 5)).containsExactly("Crate", "Floor");
  }

  @Test
  void everyQueryOfTheGuideFindsSomething() {
    game.change(CRATE + "call editor.removeComponent(body)");
    PagesTest.runGuide(game, "Physics");
  }

  @Test
  void everyQueryOfTheManualFindsSomething() throws IOException {
    game.change(CRATE + "call editor.removeComponent(body)");
    PagesTest.runSection(game, "Physics");
  }
}
