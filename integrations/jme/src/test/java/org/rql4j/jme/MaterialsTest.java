package org.rql4j.jme;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialsTest {
  private static final String PATH = "Materials/Wood.j3m";
  private static final String WOOD = "jme.asset(\"" + PATH + "\") | ";
  private static final String CRATE = "jme.find(\"Crate\") | ";
  private static final String TEXT =
      """
      // Tuned for the caf\u00e9.
      Material Wood : Common/MatDefs/Misc/Unshaded.j3md {
        MaterialParameters {
          Color: 0.5 .25 0 1 // not too red
          ColorMap : Flip Textures/ColoredTex/Monkey.png
        }
        AdditionalRenderState {
          PolyOffset 1 2
        }
      }
      """;

  @RegisterExtension final Game game = new Game();

  private Path file;

  @BeforeEach
  void writeMaterial() throws IOException {
    file = game.folder.resolve(PATH);
    Files.createDirectories(file.getParent());
    Files.writeString(file, TEXT);
  }

  private void addTwins(Supplier<Material> material) {
    game.run(
        () -> {
          game.crate.setMaterial(material.get());
          for (String name : List.of("Lid", "Door")) {
            var twin = new Geometry(name, game.crate.getMesh());
            twin.setMaterial(material.get());
            game.level.attachChild(twin);
          }
        });
  }

  private Material loadedByTheGame() {
    // The first asset that a query asks for adds the folder to the locators.
    game.value("jme.asset(\"Textures/ColoredTex/Monkey.png\") | count");
    return game.getAssetManager().loadMaterial(PATH);
  }

  private List<String> colors() {
    return game.rows("objects | where $ is Geometry | select material.properties.Color");
  }

  @Test
  void theReceiptSaysThatAMaterialIsShared() {
    String paint =
        CRATE + "set material.properties.Color = \"#0000ff\", name = \"Crate\", userData.hp = 1";
    addTwins(game.crate::getMaterial);

    assertThat(Game.text(game.rql.engine().execute(paint, Game.CHANGE.withDryRun(true))))
        .contains("|(0, 0, 1, 1)|shared by 3 geometries: Crate, Lid, Door", "|10|1|null");

    game.change(CRATE + "call copyMaterial()");
    assertThat(Game.text(game.change(paint))).doesNotContain("note");
    assertThat(colors()).containsExactly("(0, 0, 1, 1)", "(1, 0, 0, 1)", "(1, 0, 0, 1)");
    game.undo();
    game.undo();
    assertThat(Game.text(game.change(CRATE + "get material | set wireframe = true")))
        .contains("shared by 3");
  }

  @Test
  void aTextureThatCopiesOfAMaterialShareIsNamedAndSaved() {
    addTwins(loadedByTheGame()::clone);

    assertThat(Game.text(game.change(CRATE + "set material.properties.ColorMap.wrap = \"Repeat\"")))
        .contains("EdgeClamp|Repeat|shared by 3 geometries");

    game.change("editor | call save(\"Lid.j3o\", \"Lid\")");
    assertThat(game.rows("jme.asset(\"Lid.j3o\") | select material.properties.ColorMap.wrapT"))
        .containsExactly("Repeat");
    assertThat(file).hasContent(TEXT);
  }

  @Test
  void anEditChangesOnlyItsOwnLinesAndUndoGivesTheSameBytes() throws IOException {
    game.change(
        WOOD
            + "set properties.Color.b = 1, properties.AlphaDiscardThreshold = 0.1, depthWrite = false");
    game.change(
        WOOD + "set properties.ColorMap.wrapS = \"Repeat\", transparent = true, name = \"Oak\"");

    assertThat(Files.readString(file))
        .isEqualTo(
            """
            // Tuned for the caf\u00e9.
            Material Oak : Common/MatDefs/Misc/Unshaded.j3md {
              MaterialParameters {
                Color: 0.5 0.25 1.0 1.0 // not too red
                ColorMap : Flip WrapRepeat_S "Textures/ColoredTex/Monkey.png"
                AlphaDiscardThreshold : 0.1
              }
              AdditionalRenderState {
                PolyOffset 1 2
                DepthWrite Off
              }
              Transparent On
            }
            """);
    game.undo();
    game.undo();
    assertThat(Files.readString(file)).isEqualTo(TEXT);
    game.change("editor | call redo()");
    assertThat(Files.readString(file)).contains("DepthWrite Off");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Material A : %s",
        "Material A : %s {}",
        "Material A : %s { MaterialParameters { Color : 1 0 0 1; PointSize : 2 } }",
        "Material A : %s\r\n{\r\n\tMaterialParameters\r\n\t{\r\n\t\tColor:1 0 0 1\r\n\t\tColor : 0 1 0 1\r\n\t}\r\n}\r\n",
        "Material A : %s {\n// MaterialParameters { Color : 1 1 1 1 } \u00e9\n}"
      })
  void anyLayoutIsEdited(String layout) throws IOException {
    byte[] bytes = layout.formatted(JmeModule.UNSHADED).getBytes(ISO_8859_1);
    Files.write(file, bytes);

    game.change(
        WOOD + "set properties.Color = \"#0000ff\", properties.PointSize = 3, wireframe = true");
    game.change(CRATE + "set material = \"" + PATH + "\"");
    assertThat(
            game.rows(
                CRATE
                    + "select material.properties.Color material.properties.PointSize material.wireframe"))
        .containsExactly("(0, 0, 1, 1)|3|true");
    game.undo();
    game.change(WOOD + "set properties.Color = null");
    assertThat(Files.readString(file, ISO_8859_1).replaceAll("//.*", "")).doesNotContain("Color");

    game.undo();
    game.undo();
    assertThat(file).hasBinaryContent(bytes);
  }

  @Test
  void theSceneFollowsTheFileWhereItHasNoValueOfItsOwn() {
    addTwins(loadedByTheGame()::clone);
    game.change("jme.find(\"Door\") | set material.properties.Color = \"#00ff00\"");

    assertThat(Game.text(game.change(WOOD + "set properties.Color = \"#0000ff\"")))
        .contains("in the file Materials/Wood.j3m, used by 3 geometries");
    assertThat(colors()).containsExactly("(0, 0, 1, 1)", "(0, 0, 1, 1)", "(0, 1, 0, 1)");
    assertThat(game.getAssetManager().loadMaterial(PATH).<ColorRGBA>getParamValue("Color"))
        .isEqualTo(ColorRGBA.Blue);

    game.undo();
    assertThat(colors()).containsExactly("(0.5, 0.25, 0, 1)", "(0.5, 0.25, 0, 1)", "(0, 1, 0, 1)");
  }

  @Test
  void onlyACommittedChangeToTheAssetReachesTheFile() {
    Game.succeeded(
        game.rql.engine().execute(WOOD + "set wireframe = true", Game.CHANGE.withDryRun(true)));
    game.refusal(WOOD + "set wireframe = true; " + WOOD + "set properties.Nothing = 1");
    game.change(CRATE + "set material = jme.asset(\"" + PATH + "\")");
    game.change(
        CRATE + "set material.wireframe = true, material.properties.ColorMap.wrap = \"Repeat\"");

    assertThat(game.refusal(WOOD + "set name = \"a } b\"")).contains("cannot hold");
    assertThat(game.refusal(WOOD + "set properties.PointSize = null"))
        .contains("cannot clear a default");
    assertThat(game.refusal("jme.asset(\"Common/Materials/RedColor.j3m\") | set wireframe = true"))
        .contains("asset folder");
    assertThat(file).hasContent(TEXT);
    assertThat(game.rows(WOOD + "select wireframe properties.ColorMap.wrap"))
        .containsExactly("false|EdgeClamp");
  }

  @Test
  void whatAnotherProgramWroteIsKept() throws IOException {
    game.change(WOOD + "set wireframe = true");
    game.change(WOOD + "set properties.Color = \"#0000ff\"");
    Files.writeString(
        file, Files.readString(file).replace("0.0 0.0 1.0 1.0", "0 1 0 1") + "// by hand\n");

    assertThat(game.refusal("editor | call undo()")).contains("Color");
    game.change(WOOD + "set wireframe = false");

    assertThat(Files.readString(file)).contains("Color: 0 1 0 1", "// by hand", "Wireframe Off");
  }

  @Test
  void anEmptyFileIsNamedAsSuch() throws IOException {
    Files.writeString(file, "");
    assertThat(game.refusal(WOOD + "set wireframe = true")).contains("holds no material");
  }

  @Test
  void aLinkOutOfTheFolderIsNotFollowed(@TempDir Path outside) throws IOException {
    Path target = Files.move(file, outside.resolve("Wood.j3m"));
    Files.createSymbolicLink(file, target);
    assertThat(Game.text(game.rql.engine().execute(WOOD + "set wireframe = true", Game.CHANGE)))
        .contains("leads out of the asset folder");
    assertThat(target).hasContent(TEXT);
  }

  @Test
  void everyQueryOfTheGuideFindsSomething() {
    PagesTest.runGuide(game, "Material assets");
  }

  @Test
  void everyQueryOfTheManualFindsSomething() throws IOException {

    PagesTest.runSection(game, "Materials");
  }
}
