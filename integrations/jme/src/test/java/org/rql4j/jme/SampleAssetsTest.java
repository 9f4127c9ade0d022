package org.rql4j.jme;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.TransformTrack;
import com.jme3.animation.AnimControl;
import com.jme3.animation.BoneTrack;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.export.Savable;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.LightProbe;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Texture;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.Engine;
import org.rql4j.options.Budget;
import org.rql4j.result.QueryResult;

/**
 * Opens, saves and reopens the models of jME's test data. The largest, and all but one of the
 * terrain tiles, run only with {@code -Drql.jme.allSamples}.
 */
class SampleAssetsTest {
  private static final boolean ALL = Boolean.getBoolean("rql.jme.allSamples");
  private static final Logger LOG = Logger.getLogger("com.jme3");

  private static final AssetManager PLAIN = new DesktopAssetManager(true);

  private static final String MEMBERS =
      """
      objects | select path $type active transform.localPosition transform.localRotation
        transform.localScale userData queueBucket shadowMode triangleCount components.count();
      objects | where $ is Geometry | select material.shader.assetName material.blendMode material.faceCullMode material.depthWrite;
      objects | get components | select $type enabled name color;
      animations | select name length;
      joints | select name parent.name localPosition localRotation
      """;

  @TempDir Path folder;

  static {
    LOG.setLevel(Level.OFF);
  }

  private static JarFile samples() throws IOException {
    var url = SampleAssetsTest.class.getResource("/Models/Boat/boat.j3o");
    var connection = (JarURLConnection) url.openConnection();
    connection.setUseCaches(false);
    return connection.getJarFile();
  }

  private static List<String> samples(String extensions) throws IOException {
    try (JarFile jar = samples()) {
      return jar.stream()
          .map(JarEntry::getName)
          .filter(name -> name.matches(".*\\.(" + extensions + ")"))
          .filter(
              name ->
                  ALL || !name.matches(".*(Sponza|Probe|PBR|Buggy|Tank|Sinbad|grid_(?!0_0_0)).*"))
          .sorted()
          .toList();
    }
  }

  static List<String> models() throws IOException {
    return samples("j3o|gltf|glb");
  }

  /** Its textures stay on the class path, where a game has them too. */
  private Path copy(String path) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    try (InputStream in = getClass().getResourceAsStream("/" + path)) {
      Files.copy(in, file);
    }
    return file;
  }

  private static Engine engine(SceneFile scene) {
    return scene
        .configure(
            Engine.builder()
                .mutations(true)
                .budgets(
                    Game.PATIENT
                        .with(Budget.MAX_ROWS, 10_000)
                        .with(Budget.MAX_OUTPUT_BYTES, 1 << 22)))
        .build();
  }

  private static String membersOf(SceneFile scene) {
    QueryResult result = engine(scene).execute(MEMBERS);
    assertThat(Game.text(result)).doesNotContain("error", "truncated", "threw");
    return Game.text(result);
  }

  @ParameterizedTest
  @MethodSource("models")
  void whatJmeLoadsIsSavedAndReopensEqual(String path) throws IOException {

    Path file = copy(path);
    Object original = loadInPlainJme(path);
    SceneFile scene = SceneFile.open(file, folder);
    String members = membersOf(scene);

    scene.saveChangesTo(folder.resolve("saved.j3o"));
    Engine engine = engine(scene);
    Game.succeeded(engine.execute("roots | set userData.touched = true", Game.CHANGE));
    Game.succeeded(engine.history().undo());

    assertThat(membersOf(SceneFile.open(folder.resolve("saved.j3o"), folder))).isEqualTo(members);
    var saved = (Spatial) loadInPlainJme("saved.j3o");
    if (original instanceof LightProbe probe) {
      assertThat(((LightProbe) saved.getLocalLightList().get(0)).getShCoeffs())
          .isEqualTo(probe.getShCoeffs());
    } else {
      assertThat(contentOf(saved)).isEqualTo(contentOf((Spatial) original));
    }
  }

  private Object loadInPlainJme(String path) throws IOException {
    try (InputStream in = Files.newInputStream(folder.resolve(path))) {
      return PLAIN.loadAssetFromStream(new ModelKey(path), in);
    }
  }

  /** What no query shows: the data of meshes, textures and clips, as plain jME has loaded it. */
  @SuppressWarnings("deprecation")
  private static List<Object> contentOf(Spatial model) {
    var content = new ArrayList<Object>();
    for (Geometry geometry : SceneGraph.geometriesOf(model)) {
      var buffers = new TreeMap<VertexBuffer.Type, Integer>();
      for (VertexBuffer buffer : geometry.getMesh().getBufferList()) {
        buffers.put(
            buffer.getBufferType(),
            buffer.getData() == null ? 0 : buffer.getData().duplicate().rewind().hashCode());
      }
      content.add(buffers);
      Material material = geometry.getMaterial();
      for (String name :
          material == null ? Set.<String>of() : new TreeSet<>(material.getParamsMap().keySet())) {
        Object value = material.getParamValue(name);
        content.add(
            List.of(
                name,
                value instanceof Texture texture
                    ? texture.getImage().getData(0).duplicate().rewind().hashCode()
                    : value));
      }
    }
    for (Savable component : Components.below(model)) {
      if (component instanceof AnimControl control) {
        for (String name : new TreeSet<>(control.getAnimationNames())) {
          Stream.of(control.getAnim(name).getTracks())
              .filter(BoneTrack.class::isInstance)
              .forEach(track -> content.add(List.of(((BoneTrack) track).getRotations())));
        }
      } else if (component instanceof AnimComposer composer) {
        for (String name : new TreeSet<>(composer.getAnimClipsNames())) {
          Stream.of(composer.getAnimClip(name).getTracks())
              .filter(TransformTrack.class::isInstance)
              .forEach(
                  track -> content.add(Arrays.hashCode(((TransformTrack) track).getRotations())));
        }
      }
    }
    return content;
  }

  @Test
  void everyMaterialIsEditedAndUndone() throws IOException {
    Path level = folder.resolve("level.j3o");
    new BinaryExporter().save(new Node("Level"), level.toFile());
    SceneFile scene = SceneFile.open(level, folder);
    scene.saveChangesTo(level);
    Engine engine = engine(scene);
    List<String> paths =
        samples("j3m").stream()
            .filter(path -> ALL || path.matches(".*(Logo|Geom|Ferrari).*"))
            .filter(SampleAssetsTest::loadsInJme)
            .toList();
    assertThat(paths).isNotEmpty();
    for (String path : paths) {
      Path file = copy(path);
      byte[] bytes = Files.readAllBytes(file);
      String asset = "jme.asset(\"" + path + "\") | ";
      Game.succeeded(
          engine.execute(
              asset
                  + "set wireframe = not wireframe; "
                  + asset
                  + "get properties | get value | where $ is Texture | set wrap = \"MirroredRepeat\"",
              Game.CHANGE));
      assertThat(Files.readString(file)).as(path).contains("Wireframe On");
      Game.succeeded(engine.history().undo());
      assertThat(file).hasBinaryContent(bytes);
    }
  }

  private static boolean loadsInJme(String material) {
    try {
      return PLAIN.loadMaterial(material) != null;
    } catch (RuntimeException broken) {
      return false;
    }
  }

  @Test
  void aMaterialWhoseFileIsMissingStaysLinkedUntilItIsChanged() throws IOException {
    Path file = copy("Models/Test/CornellBox.j3o");
    String link = "Materials/Generated/CornellBox-Cube_0011.j3m";
    SceneFile scene = SceneFile.open(file, folder);
    scene.saveChangesTo(file);
    Engine engine = engine(scene);

    Game.succeeded(engine.execute("roots | set name = \"Box\"", Game.CHANGE));
    assertThat(Files.readString(file, ISO_8859_1)).contains(link);
    Game.succeeded(
        engine.execute(
            "objects | where $ is Geometry | set material.wireframe = true", Game.CHANGE));
    assertThat(Files.readString(file, ISO_8859_1)).doesNotContain(link);
  }
}
