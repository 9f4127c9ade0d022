package org.rql4j.jme;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rql4j.Engine;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

class SceneFileTest {
  private static final String MOVE = "jme.find(\"Roof\") | set transform.position.y = 9";

  /** One triangle: three positions, which also serve as its texture coordinates. */
  private static final String GLTF =
      """
      {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"name": "Town", "nodes": [0]}],
       "nodes": [{"name": "House", "translation": [5, 0, 0], "children": [1, 2], "extras": {"floors": 2}},
                 {"name": "Roof", "mesh": 0, "translation": [0, 3, 0]}, {"camera": 0}],
       "cameras": [{"type": "orthographic",
                    "orthographic": {"xmag": 1, "ymag": 1, "yfov": 1, "znear": 0.1, "zfar": 100}}],
       "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
       "materials": [{"name": "Tiles", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
       "textures": [{"source": 0}], "images": [{"uri": "tiles.png"}],
       "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                     {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
       "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36%s}]}
      """;

  @TempDir Path folder;
  private Path gltf;
  private Path j3o;

  @BeforeEach
  void writeTown() throws IOException {
    String uri =
        ", \"uri\": \"data:application/octet-stream;base64,"
            + Base64.getEncoder().encodeToString(triangle())
            + "\"";
    gltf = Files.writeString(folder.resolve("town.gltf"), GLTF.replace("%s", uri));
    j3o = folder.resolve("town.j3o");
    ImageIO.write(
        new BufferedImage(4, 2, BufferedImage.TYPE_3BYTE_BGR),
        "png",
        folder.resolve("tiles.png").toFile());
  }

  private static byte[] triangle() {
    ByteBuffer bytes = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
    return bytes.array();
  }

  private static Engine engine(SceneFile scene) {
    return scene
        .configure(
            Engine.builder()
                .mutations(true)
                .budgets(Budgets.defaults().with(Budget.TIMEOUT_MS, 60_000)))
        .build();
  }

  private static Engine editing(Path file, Path target) throws IOException {
    SceneFile scene = SceneFile.open(file, null);
    scene.saveChangesTo(target);
    return engine(scene);
  }

  private static List<Object> firstRow(Path file, String query) throws IOException {
    return Game.succeeded(engine(SceneFile.open(file, null)).execute(query)).rows().get(0);
  }

  private static Object roofIn(Path file) throws IOException {
    return firstRow(file, "jme.find(\"Roof\") | select transform.position").get(0);
  }

  @Test
  void gltfAndGlbOpen() throws IOException {
    byte[] json = (GLTF.replace("%s", "") + "   ").getBytes(UTF_8);
    int padded = json.length / 4 * 4;
    ByteBuffer glb = ByteBuffer.allocate(28 + padded + 36).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
    glb.putInt(padded).put("JSON".getBytes(UTF_8)).put(json, 0, padded);
    glb.putInt(36).put("BIN\0".getBytes(UTF_8)).put(triangle());
    for (Path file : List.of(gltf, Files.write(folder.resolve("town.glb"), glb.array()))) {
      assertThat(
              firstRow(
                  file,
                  "jme.find(\"Roof\") | select transform.position (parent.userData.floors == 2)"))
          .containsExactly("(5, 3, 0)", true);
      assertThat(firstRow(file, "roots | select path")).containsExactly("/Town");
    }
  }

  @Test
  void everyCommitAndUndoReachesTheFile() throws IOException {
    Engine engine = editing(gltf, j3o);
    Game.succeeded(engine.execute(MOVE, Game.CHANGE.withDryRun(true)));
    assertThat(j3o).doesNotExist();
    Game.succeeded(engine.execute(MOVE, Game.CHANGE));
    assertThat(roofIn(j3o)).isEqualTo("(5, 9, 0)");
    Game.succeeded(engine.history().undo());
    assertThat(roofIn(j3o)).isEqualTo("(5, 3, 0)");
    Game.succeeded(engine.execute("editor | call redo()", Game.CHANGE));
    assertThat(roofIn(j3o)).isEqualTo("(5, 9, 0)");

    Game.succeeded(
        editing(j3o, j3o)
            .execute(
                "editor | call create(\"Well\"); objects | where $ is CameraNode | set camera.frustumFar = 40",
                Game.CHANGE));
    assertThat(firstRow(j3o, "jme.find(\"Well\") | select path")).containsExactly("/Town/Well");
    assertThat(firstRow(j3o, "objects | where $ is CameraNode | select (camera.frustumFar == 40)"))
        .containsExactly(true);
  }

  @Test
  void aSceneSavedElsewhereTakesItsTexturesAlong(@TempDir Path elsewhere) throws IOException {
    Path target = elsewhere.resolve("town.j3o");
    Game.succeeded(editing(gltf, target).execute(MOVE, Game.CHANGE));
    assertThat(
            firstRow(
                target,
                "objects | where $ is Geometry | select (material.properties.BaseColorMap.width == 4)"))
        .containsExactly(true);
  }

  @Test
  void aPathBecomesAMaterialOrATexture() throws IOException {
    Engine engine = editing(gltf, j3o);
    String geometry = "objects | where $ is Geometry | ";
    Game.succeeded(
        engine.execute(geometry + "set material = \"" + JmeModule.UNSHADED + "\"", Game.CHANGE));
    Game.succeeded(
        engine.execute(geometry + "set material.properties.ColorMap = \"tiles.png\"", Game.CHANGE));
    assertThat(
            firstRow(
                j3o, geometry + "select material.shader.name material.properties.ColorMap.name"))
        .containsExactly("Unshaded", "tiles.png");
  }

  @Test
  void aChangeThatWouldBeLostIsRefused() throws IOException {
    Engine unsaved = engine(SceneFile.open(gltf, null));
    Game.succeeded(unsaved.execute(MOVE, Game.CHANGE.withDryRun(true)));
    assertThat(Game.text(unsaved.execute(MOVE, Game.CHANGE))).contains("would be lost");

    Game.succeeded(editing(gltf, j3o).execute(MOVE, Game.CHANGE));
    assertThatThrownBy(() -> editing(gltf, j3o)).hasMessageContaining("exists and would be lost");
    assertThatThrownBy(() -> editing(gltf, gltf)).hasMessageContaining("saved as .j3o");
    assertThatThrownBy(() -> editing(gltf, folder.resolve("none/a.j3o")))
        .hasMessageContaining("no folder");

    Engine first = editing(j3o, j3o);
    Game.succeeded(editing(j3o, j3o).execute("editor | call create(\"Well\")", Game.CHANGE));
    assertThat(Game.text(first.execute(MOVE, Game.CHANGE))).contains("another program has changed");

    Files.delete(folder.resolve("tiles.png"));
    assertThatThrownBy(() -> editing(j3o, j3o)).hasMessageContaining("without tiles.png");
  }

  @Test
  void aPerspectiveCameraIsKept() throws IOException {
    Files.writeString(gltf, Files.readString(gltf).replace("orthographic", "perspective"));
    String lens =
        "objects | where $ is CameraNode | select camera.parallelProjection camera.fov camera.frustumFar";

    Game.succeeded(editing(gltf, j3o).execute(MOVE, Game.CHANGE));
    Game.succeeded(editing(j3o, j3o).execute("editor | call create(\"Well\")", Game.CHANGE));

    assertThat(firstRow(j3o, lens)).startsWith(false).isEqualTo(firstRow(gltf, lens));
  }

  /** The {@code rql} command of that release made the file, from a town like the one here. */
  @Test
  void aSceneSavedByTheFirstReleaseOpensWhole() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/saved-by-0.1.0.j3o")) {
      Files.copy(in, j3o);
    }
    for (int saves = 0; saves < 2; saves++) {
      Engine engine = editing(j3o, j3o);
      assertThat(
              Game.text(
                  engine.execute(
                      """
                      objects | select path active transform.position transform.rotation.y userData shadowMode;
                      objects | where $ is Geometry | select material.properties.Color material.wireframe material.properties.BaseColorMap.width vertexCount;
                      objects | get components | select $type radius;
                      objects | where $ is CameraNode | select camera.parallelProjection camera.frustumFar
                      """)))
          .contains(
              """
              /Town|true|(0, 0, 0)|0|{}|Inherit
              /Town/House|true|(5, 0, 0)|0|{floors:2}|Inherit
              /Town/House/Roof|false|(5, 3, 0)|0|{}|Inherit
              /Town/House/Roof/[0]|true|(5, 3, 0)|0|{}|Inherit
              /Town/House/Roof/[0]/null_0|true|(5, 3, 0)|0|{}|Inherit
              /Town/House/Eye|true|(5, 0, 0)|0|{}|Inherit
              /Town/House/Well|true|(1, 2, 3)|90|{depth:12,owner:Ada}|Cast
              """,
              "null|false|4|3\n(1, 0, 0, 1)|true|null|24",
              "CameraControl|null\nBillboardControl|null\nPointLight|7",
              "true|100");
      Game.succeeded(engine.execute(MOVE, Game.CHANGE));
      Game.succeeded(engine.history().undo());
    }
  }

  @Test
  void aBodyIsAddedToASceneFileAndMovesWithItsSpatial() throws IOException {
    Assumptions.assumeTrue(Extensions.MINIE);
    Game.succeeded(
        editing(gltf, j3o).execute("jme.find(\"Roof\") | call addRigidBody(3)", Game.CHANGE));
    Game.succeeded(editing(j3o, j3o).execute(MOVE, Game.CHANGE));
    assertThat(firstRow(j3o, "bodies | select name shape position"))
        .containsExactly("Roof", "HULL", "(5, 9, 0)");
  }

  @Test
  void aLoneLightOpensButIsNotSavedOver() throws IOException {
    new BinaryExporter().save(new PointLight(Vector3f.UNIT_Y), j3o.toFile());
    assertThat(firstRow(j3o, "objects | get components | select position"))
        .containsExactly("(0, 1, 0)");
    assertThatThrownBy(() -> editing(j3o, j3o)).hasMessageContaining("lone light");
  }

  @Test
  void aSaveThatFailsIsReported() throws IOException {
    var root = new Node("Root");
    root.addControl(new SavingTest.Forgetful());
    new BinaryExporter().save(root, j3o.toFile());
    SceneFile scene = SceneFile.open(j3o, null);
    scene.saveChangesTo(j3o);
    assertThat(
            Game.text(
                engine(scene).execute("objects | get components | set ammo = 1", Game.CHANGE)))
        .contains("not saved", "ammo");
    assertThatThrownBy(scene::flush).hasMessageContaining("Forgetful.ammo would be lost");
  }

  @Test
  void aFileThatCannotBeLoadedWholeIsRefused() throws IOException {
    var root = new Node("Root");
    root.addControl(new Game.Spin());
    new BinaryExporter().save(root, j3o.toFile());
    byte[] whole = Files.readAllBytes(j3o);
    Files.writeString(
        j3o, new String(whole, ISO_8859_1).replace("Game$Spin", "Game$Gone"), ISO_8859_1);
    assertThatThrownBy(() -> SceneFile.open(j3o, null))
        .hasMessageContainingAll("Game$Gone", "not on the class path");

    for (int length : new int[] {0, 40, whole.length - 40}) {
      Files.write(j3o, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> SceneFile.open(j3o, null))
          .as("cut at " + length)
          .isInstanceOf(IOException.class)
          .hasMessageContaining("cannot load");
    }
    Files.writeString(gltf, "{");
    assertThatThrownBy(() -> SceneFile.open(gltf, null))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("cannot load");
    assertThatThrownBy(() -> SceneFile.open(folder.resolve("none.glb"), null))
        .hasMessageContaining("no file");
  }
}
