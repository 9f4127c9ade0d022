package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.anim.AnimComposer;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.audio.AudioNode;
import com.jme3.cinematic.MotionPath;
import com.jme3.cinematic.events.MotionEvent;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.export.JmeImporter;
import com.jme3.light.AmbientLight;
import com.jme3.light.SpotLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.BatchNode;
import com.jme3.scene.CameraNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.LightNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.BillboardControl;
import com.jme3.terrain.geomipmap.TerrainLodControl;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.ui.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.rql4j.change.ChangePolicy;
import org.rql4j.options.QueryOptions;
import org.rql4j.text.PlanText;

class SavingTest {
  @RegisterExtension final Game game = new Game();

  /** Has state, but no write or read of its own. */
  public static class Forgetful extends Game.Idle {
    public int ammo = 5;
    public transient int frames;
  }

  /** jME cannot build it when it loads. */
  public static class Needy extends Game.Idle {
    Needy(int unused) {}
  }

  private Node reopen(String path) {
    var assets = new DesktopAssetManager(true);
    assets.registerLocator(game.folder.toString(), FileLocator.class);
    return (Node) assets.loadModel(path);
  }

  private void writeMaterial() throws IOException {
    Files.writeString(
        game.folder.resolve("Blue.j3m"),
        "Material Blue : "
            + JmeModule.UNSHADED
            + " {\n MaterialParameters {\n Color : 0 0 1 1\n }\n}\n");
  }

  @Test
  void aSavedSceneReopensWithTheChange() {
    game.change("jme.find(\"Crate\") | set transform.position.y = 2, userData.hp = 3");
    game.change("objects | get components | where $ is Spin | set speed = 4, target = \"Crate\"");
    game.change("editor | call save(\"Scenes/Main.j3o\")");

    Node saved = reopen("Scenes/Main.j3o");
    assertThat(saved.getChild("Crate").getWorldTranslation()).isEqualTo(new Vector3f(11, 2, 0));
    assertThat(saved.getChild("Crate").<Integer>getUserData("hp")).isEqualTo(3);
    Game.Spin spin = saved.getChild("Enemy").getControl(Game.Spin.class);
    assertThat(spin.speed).isEqualTo(4);
    assertThat(spin.target).isSameAs(saved.getChild("Crate"));
    assertThat(game.folder.resolve("Scenes").toFile().list()).containsExactly("Main.j3o");

    game.undo();
    assertThat(game.spin.speed).isEqualTo(1);
  }

  @Test
  void aChangedMaterialIsKeptAndAnUnchangedOneStaysLinked() throws IOException {
    writeMaterial();
    game.change(
        "jme.find(\"Crate\") | set material = jme.asset(\"Blue.j3m\"); editor | call save(\"a.j3o\")");
    assertThat(((Geometry) reopen("a.j3o").getChild("Crate")).getMaterial().getAssetName())
        .isEqualTo("Blue.j3m");

    game.change(
        "jme.find(\"Crate\") | set material.properties.Color.r = 1; editor | call save(\"a.j3o\")");
    assertThat(
            ((Geometry) reopen("a.j3o").getChild("Crate"))
                .getMaterial()
                .<ColorRGBA>getParamValue("Color"))
        .isEqualTo(ColorRGBA.Magenta);
    assertThat(game.rows("jme.asset(\"Blue.j3m\") | select properties.Color"))
        .containsExactly("(0, 0, 1, 1)");
  }

  @Test
  void savingRefusesToDropState() throws IOException {
    var control = new Forgetful();
    control.frames = 9;
    game.run(() -> game.enemy.addControl(control));
    game.change("editor | call save(\"a.j3o\")");
    byte[] saved = Files.readAllBytes(game.folder.resolve("a.j3o"));

    game.change("objects | get components | where $ is Forgetful | set ammo = 4");
    assertThat(game.refusal("editor | call save(\"a.j3o\")"))
        .contains("Enemy", "Forgetful.ammo would be lost");
    game.undo();

    // jME writes a Double in a list, and then cannot read it.
    game.run(() -> game.crate.setUserData("weights", List.of(0.5)));
    assertThat(game.refusal("editor | call save(\"a.j3o\")")).contains("weights");
    game.run(() -> game.crate.setUserData("weights", null));

    game.run(() -> game.crate.addControl(new Needy(1)));
    assertThat(game.refusal("editor | call save(\"a.j3o\")")).contains("Needy would be lost");
    assertThat(game.folder.resolve("a.j3o")).hasBinaryContent(saved);
  }

  @Test
  void aDryRunFindsALossAndADamagedModel() throws IOException {
    var control = new Forgetful();
    control.ammo = 1;
    game.run(() -> game.enemy.addControl(control));
    Files.writeString(game.folder.resolve("broken.gltf"), "{");
    QueryOptions dry = Game.CHANGE.withDryRun(true);

    assertThat(Game.text(game.rql.engine().execute("editor | call save(\"a.j3o\")", dry)))
        .contains("ammo would be lost");
    assertThat(
            Game.text(game.rql.engine().execute("editor | call loadModel(\"broken.gltf\")", dry)))
        .contains("cannot load");
    assertThat(game.refusal("editor | call loadModel(\"broken.gltf\")")).contains("cannot load");
    assertThat(game.rql.engine().history().undoSteps()).isEmpty();
  }

  /** Counts how often one has been read. */
  public static class Counted extends Game.Idle {
    static final AtomicInteger reads = new AtomicInteger();

    @Override
    public void read(JmeImporter importer) throws IOException {
      super.read(importer);
      reads.incrementAndGet();
    }
  }

  /** No call begins after the deadline, which a large scene would otherwise never meet. */
  @Test
  void aSceneIsNeitherSavedNorLoadedWhileTheCallIsPlanned() throws Exception {
    var readsWhenPlanned = new ArrayList<Integer>();
    Game watched = game.successor();
    watched.launch(
        engine ->
            engine.changes(
                ChangePolicy.defaults()
                    .withBeforeWrite(batch -> readsWhenPlanned.add(Counted.reads.get()))));
    try {
      watched.run(() -> watched.enemy.addControl(new Counted()));
      watched.change(
          "editor | call save(\"a.j3o\"); editor | call loadModel(\"a.j3o\"); editor | call openPrefab(\"a.j3o\")");
    } finally {
      watched.afterEach(null);
    }
    assertThat(readsWhenPlanned).containsExactly(0, 1, 2);
  }

  @Test
  void savingRefusesWhatJmeItselfDoesNotStore() {
    var picture = new Picture("Logo");
    picture.setMaterial(game.crate.getMaterial());
    game.run(() -> game.level.attachChild(picture));
    game.change("jme.find(\"Logo\") | set width = 64");
    assertThat(game.refusal("editor | call save(\"a.j3o\")"))
        .contains("Picture.width would be lost: jME does not store it");
  }

  @Test
  void aCameraKeepsItsPerspective() {
    var eye = new CameraNode("Eye", game.getCamera().clone());
    game.run(() -> game.level.attachChild(eye));
    game.change("editor | call save(\"a.j3o\", \"Eye\")");
    assertThat(eye.getUserDataKeys()).isEmpty();
    assertThat(
            game.rows(
                "jme.asset(\"a.j3o\") | select camera.parallelProjection camera.fov userData"))
        .containsExactly("false|45|{}");
    assertThat(reopen("a.j3o").<Boolean>getUserData("perspectiveCamera")).isTrue();
  }

  @Test
  void whatTheEngineWorksOutAnewIsNoLoss() {
    var heights = new float[65 * 65];
    heights[70] = 3;
    var terrain = new TerrainQuad("Hills", 17, 65, heights);
    terrain.setMaterial(game.crate.getMaterial());
    terrain.addControl(new TerrainLodControl(terrain, game.getCamera()));
    var path = new MotionPath();
    List.of(Vector3f.ZERO, Vector3f.UNIT_X, Vector3f.UNIT_Z).forEach(path::addWayPoint);
    game.run(
        () -> {
          game.level.attachChild(terrain);
          var patrol = new MotionEvent(game.enemy, path, 1);
          patrol.setDirectionType(MotionEvent.Direction.Path);
          patrol.play();
        });
    // The levels of detail come from another thread.
    for (int i = 0;
        i < 100_000
            && game.value("objects | where $ is TerrainPatch and lod >= 0 | count").equals(0L);
        i++) {
      game.run(() -> {});
    }
    game.step(40);
    assertThat(game.value("objects | where $ is TerrainPatch and lod >= 0 | count"))
        .isNotEqualTo(0L);

    game.change("editor | call save(\"a.j3o\")");

    assertThat(((TerrainQuad) reopen("a.j3o").getChild("Hills")).getHeightMap()).isEqualTo(heights);
  }

  @Test
  void jmesStockPartsAreSavedAfterAFrameHasDrawnThem() throws IOException {
    Files.writeString(
        game.folder.resolve("Glass.j3m"),
        "Material Glass : "
            + JmeModule.UNSHADED
            + " {\n AdditionalRenderState {\n Blend Alpha\n }\n}\n");
    game.change("jme.find(\"Crate\") | set material = \"Glass.j3m\"");
    game.run(
        () -> {
          var batch = new BatchNode("Batch");
          batch.attachChild(game.crate.clone(false));
          batch.attachChild(game.crate.clone(false));
          batch.batch();
          var sparks = new ParticleEmitter("Sparks", ParticleMesh.Type.Triangle, 5);
          sparks.setMaterial(game.crate.getMaterial().clone());
          sparks.getMaterial().getAdditionalRenderState().setDepthWrite(false);
          List.of(batch, sparks, new AudioNode(), new LightNode("Torch", game.lamp))
              .forEach(game.level::attachChild);
          game.level.addLight(new SpotLight());
          game.level.addLight(new AmbientLight());
          game.enemy.addControl(new BillboardControl());
          game.enemy.addControl(new AnimComposer());
        });
    game.run(() -> {});
    game.change("editor | call save(\"a.j3o\")");
    assertThat(reopen("a.j3o").getChild("Sparks")).isInstanceOf(ParticleEmitter.class);
  }

  @Test
  void aSpatialThatOnlyAFieldHoldsIsCheckedToo() {
    var template = new Node("Template");
    var control = new Forgetful();
    template.addControl(control);
    game.run(() -> game.spin.target = template);
    game.change("editor | call save(\"a.j3o\")");
    game.run(() -> control.ammo = 1);
    assertThat(game.refusal("editor | call save(\"a.j3o\")")).contains("Spin.target would be lost");
  }

  @Test
  void aChangeInsideALinkedModelIsNotDropped() {
    var sparks = new ParticleEmitter("Sparks", ParticleMesh.Type.Triangle, 5);
    sparks.setMaterial(game.crate.getMaterial().clone());
    game.run(() -> game.level.attachChild(sparks));
    game.change("editor | call save(\"Level.j3o\", \"Level\"); editor | call destroy(\"Level\")");
    game.run(
        () -> {
          var link = new AssetLinkNode("Link", new ModelKey("Level.j3o"));
          link.attachLinkedChildren(game.getAssetManager());
          game.getRootNode().attachChild(link);
        });
    for (String change :
        List.of(
            "jme.find(\"Crate\") | set transform.position.y = 2",
            "jme.find(\"Crate\") | set active = false",
            "jme.find(\"Crate\") | set userData.hp = null",
            "jme.find(\"Crate\") | set material.wireframe = true",
            "jme.find(\"Crate\") | set material.properties.Color = null",
            "jme.find(\"Sparks\") | set numParticles = 9",
            "jme.find(\"Level\") | get components | set radius = 1",
            "jme.find(\"Level\") | get components | call editor.removeComponent($)",
            "editor | call destroy(\"Sparks\")")) {
      game.change(change);
      assertThat(game.refusal("editor | call save(\"a.j3o\")"))
          .as(change)
          .contains("AssetLinkNode");
      game.undo();
    }
    game.change("editor | call save(\"a.j3o\")");
  }

  @Test
  void aReplacedFileKeepsItsPermissionsAndAFolderIsNotReplaced() throws IOException {
    Path file = Files.write(game.folder.resolve("a.j3o"), new byte[100_000]);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    game.change("editor | call save(\"a.j3o\", null, true)");
    assertThat(Files.size(file)).isLessThan(100_000);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");

    Files.createDirectory(game.folder.resolve("b.j3o"));
    assertThat(game.refusal("editor | call save(\"b.j3o\", null, true)"))
        .contains("not a regular file");
  }

  @Test
  void savingStaysInsideTheFolder(@TempDir Path outside) throws IOException {
    Files.createSymbolicLink(game.folder.resolve("link"), outside);
    Files.createSymbolicLink(game.folder.resolve("dangling.j3o"), outside.resolve("a.j3o"));
    for (String path :
        List.of(
            outside + "/a.j3o",
            "../" + outside.getFileName() + "/a.j3o",
            "link/a.j3o",
            "link/new/a.j3o",
            "dangling.j3o",
            "Main.java")) {
      assertThat(game.refusal("editor | call save(" + PlanText.quote(path) + ", null, true)"))
          .contains("invalid-value");
    }
    assertThat(outside).isEmptyDirectory();
    assertThat(game.folder.toFile().list()).hasSize(2);
  }

  @Test
  void anotherFileIsReplacedOnlyOnRequest() {
    game.change("editor | call save(\"a.j3o\", \"Level\")");
    assertThat(game.refusal("editor | call save(\"a.j3o\", \"Enemy\")"))
        .contains("holds something else");
    game.change("editor | call save(\"a.j3o\", \"Enemy\", true)");
    assertThat(reopen("a.j3o").getName()).isEqualTo("Enemy");
  }

  @Test
  void aPrefabIsEditedApartFromTheScene() {
    game.change("editor | call save(\"Level.j3o\", \"Level\")");
    game.getAssetManager().loadModel("Level.j3o");
    game.change("editor | call openPrefab(\"Level.j3o\")");
    game.change("prefab | where name == \"Crate\" | set name = \"Chest\"");
    game.change("editor | call create(\"Lid\", \"/Level\")");
    game.change("editor | call closePrefab()");
    assertThat(game.value("prefab | count")).isEqualTo(0L);
    game.undo();
    game.change("editor | call savePrefab()");

    assertThat(game.crate.getName()).isEqualTo("Crate");
    assertThat(((Node) game.getAssetManager().loadModel("Level.j3o")).getChildren())
        .extracting(Spatial::getName)
        .containsExactly("Chest", "Enemy", "Lid");
  }

  @Test
  void assetsAreListedAndReadButNotChanged() throws IOException {
    writeMaterial();
    Files.writeString(game.folder.resolve("notes.txt"), "private");
    game.change("editor | call save(\"Models/Level.j3o\", \"Level\")");
    assertThat(game.rows("jme.assets() | select path kind"))
        .containsExactly("Blue.j3m|MATERIAL", "Models/Level.j3o|MODEL");
    assertThat(game.rows("jme.assets(\"material\") | select path")).containsExactly("Blue.j3m");
    assertThat(game.rows("jme.assets(\"l\", \"Models\") | select path"))
        .containsExactly("Models/Level.j3o");
    assertThat(game.rows("jme.asset(\"Models/Level.j3o\") | get children | select name"))
        .containsExactly("Crate", "Enemy");
    assertThat(Game.text(game.rql.engine().execute("jme.asset(\"notes.txt\")")))
        .contains("is not a model");

    for (String change :
        List.of(
            "set transform.position.x = 1",
            "set children[0].material.transparent = true",
            "get components | set radius = 1",
            "call addComponent(\"Spin\")")) {
      assertThat(game.refusal("jme.asset(\"Models/Level.j3o\") | " + change)).contains("a copy");
    }
  }
}
