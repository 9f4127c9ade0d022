package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.export.binary.BinaryExporter;
import com.jme3.scene.Node;
import com.jme3.scene.control.BillboardControl;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rql4j.text.PlanText;

class SceneOptionTest {
  private static final String MOVE = "jme.find(\"Roof\") | set transform.position.y = 9";
  private static final String WHERE = "jme.find(\"Roof\") | select transform.position";

  @TempDir Path folder;
  private String gltf;
  private String j3o;

  /** A game's control that prints as it loads. */
  public static class Chatty extends BillboardControl {
    public Chatty() {
      System.out.println("game log");
    }
  }

  @BeforeEach
  void writeTown() throws IOException {
    String town =
        """
        {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"name": "Town", "nodes": [0]}],
         "nodes": [{"name": "House", "translation": [5, 0, 0], "children": [1]}, {"name": "Roof"}]}
        """;
    gltf = Files.writeString(folder.resolve("town.gltf"), town).toString();
    j3o = folder.resolve("town.j3o").toString();
  }

  @Test
  void theManualsCommandsChangeASceneThatReopens() throws IOException {
    String page = Files.readString(Path.of(System.getProperty("rql.root"), "docs/jme.md"));
    for (String line : page.lines().filter(line -> line.startsWith("./rql ")).toList()) {
      String[] parts = line.split("'");
      var arguments = new ArrayList<String>();
      for (String word : parts[0].substring("./rql ".length()).split(" ")) {
        arguments.add(word.startsWith("town.") ? folder.resolve(word).toString() : word);
      }
      arguments.add(parts[1]);
      Outcome.of(arguments.toArray(String[]::new)).success();
    }
    assertThat(
            Outcome.of("query", "--scene", j3o, "objects | select path transform.position")
                .success())
        .contains("/Town/House/Roof|(5, 9, 0)", "/Town/Well|(0, 0, 0)");
  }

  @Test
  void aChangeThatWouldBeLostIsRefused() {
    assertThat(Outcome.of("mutate", "--scene", gltf, MOVE).failure(Rql.UNUSABLE))
        .contains("--save FILE.j3o");
    assertThat(Outcome.of("mcp", "--allow-mutation", "--scene", gltf).failure(Rql.UNUSABLE))
        .contains("--save FILE.j3o");
    assertThat(Outcome.of("mutate", "--scene", gltf, "--save", gltf, MOVE).failure(Rql.UNUSABLE))
        .contains("saved as .j3o");
    Outcome.of("mutate", "--dry-run", "--scene", gltf, MOVE).success();
    Outcome.of("mutate", "--dry-run", "--scene", gltf, "--save", j3o, MOVE).success();
    assertThat(Path.of(j3o)).doesNotExist();

    Outcome.of("mutate", "--scene", gltf, "--save", j3o, MOVE).success();
    assertThat(Outcome.of("mutate", "--scene", gltf, "--save", j3o, MOVE).failure(Rql.UNUSABLE))
        .contains("exists and would be lost");
  }

  @Test
  void callsThatCompletedBeforeAFailureAreSaved() {
    Outcome outcome =
        Outcome.of(
            "mutate",
            "--scene",
            gltf,
            "--save",
            j3o,
            "editor | call create(\"Well\"); editor | call destroy(\"Nothing\")");
    assertThat(outcome.status()).isEqualTo(Rql.FAILED);
    assertThat(Outcome.of("query", "--scene", j3o, "objects | select name").success())
        .contains("Well");
  }

  @Test
  void theReplSavesChangesAndTheirUndo() {
    Outcome.withInput(
            MOVE + "\ny\neditor | call destroy(\"House\")\ny\n:undo\n",
            "repl",
            "--scene",
            gltf,
            "--save",
            j3o)
        .success();
    assertThat(Outcome.of("query", "--scene", j3o, WHERE).success()).contains("(5, 9, 0)");
  }

  @Test
  void aBadSceneGetsOneLine() throws IOException {
    assertThat(Outcome.of("query", "--scene", j3o, "objects").failure(Rql.UNUSABLE))
        .contains("no file");
    assertThat(
            Outcome.of("query", "--scene", gltf, "--json", gltf, "objects").failure(Rql.UNUSABLE))
        .contains("do not go together");
    Files.writeString(Path.of(gltf), "not a scene");
    assertThat(Outcome.of("query", "--scene", gltf, "objects").failure(Rql.UNUSABLE))
        .contains("cannot load")
        .hasLineCount(1);
  }

  @Test
  void mcpSavesAChangeAndKeepsTheGamesOutputOffItsStream() throws Exception {
    var roof = new Node("Roof");
    roof.addControl(new Chatty());
    new BinaryExporter().save(roof, new File(j3o));
    // Its native library would greet on the standard output, past System.out.
    String addBody =
        "editor | call create(\"Tile\", null, \"Cube\"); jme.find(\"Tile\") | call addRigidBody(); ";
    Path log = folder.resolve("stderr");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Rql.class.getName(),
                "mcp",
                "--allow-mutation",
                "--scene",
                j3o,
                "--save",
                j3o)
            .redirectError(log.toFile())
            .start();
    try (var in = new PrintWriter(process.getOutputStream(), true, UTF_8);
        BufferedReader out = process.inputReader(UTF_8)) {
      in.println(
          """
          {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}""");
      assertThat(out.readLine()).startsWith("{").contains("serverInfo");
      in.println("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}");
      in.println(
          """
          {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"rql-mutate","arguments":{"query":%s}}}"""
              .formatted(PlanText.quote(addBody + MOVE)));
      assertThat(out.readLine()).startsWith("{").contains("\"id\":2", "transform.position.y");
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertThat(log).content().contains("game log");
    assertThat(Outcome.of("query", "--scene", j3o, WHERE).success()).contains("(0, 9, 0)");
    assertThat(Outcome.of("query", "--scene", j3o, "bodies | select name position").success())
        .contains("Tile|(0, 9, 0)");
  }
}
