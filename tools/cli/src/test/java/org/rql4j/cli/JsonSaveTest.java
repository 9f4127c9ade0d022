package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;

class JsonSaveTest {
  private static final String LINES =
      "{\"z\":1.50,\"y\":-0.0,\"x\":-0.25,\"a\":123456789012345678901234567890,\"token\":\"s3cret\",\"n\":1}\nnull\n{\"text\":\"Zoë 😀\",\"odd\":NaN,\"n\":2}\n";
  private static final String SET = "data | where n == 2 | set n = 3";

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeInput() throws IOException {
    file = Files.writeString(folder.resolve("in.jsonl"), LINES);
  }

  private Outcome mutate(String query, String... options) {
    return Outcome.of(
        Stream.concat(Stream.of("mutate", "--json", file.toString(), query), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void onlyTheChangeDiffersInTheSavedFile() {
    mutate(SET, "--save", file.toString()).success();
    assertThat(file).content(UTF_8).isEqualTo(LINES.replace("\"n\":2", "\"n\":3"));
    assertThat(folder.toFile().list()).containsExactly("in.jsonl");
  }

  @Test
  void anIndentedObjectStaysIndented() throws IOException {
    String json =
        "{\n  \"n\": 2,\n  \"none\": [],\n  \"list\": [\n    {\n      \"a\": 1\n    }\n  ]\n}\n";
    Files.writeString(file, json);
    mutate(SET, "--save", file.toString()).success();
    assertThat(file).content(UTF_8).isEqualTo(json.replace("2", "3"));
  }

  @Test
  void halfASurrogatePairSurvives() throws IOException {
    Files.writeString(file, "{\"n\":2,\"cut\":\"a\\uD83Db\\uDE00\\uD83D\"}");
    mutate(SET, "--save", file.toString()).success();
    assertThat(new ObjectMapper().readTree(file.toFile()).get("cut").asText())
        .isEqualTo("a\uD83Db\uDE00\uD83D");
  }

  @Test
  void savingElsewhereLeavesTheInput() {
    Path copy = folder.resolve("out.jsonl");
    mutate(SET, "--save", copy.toString()).success();
    assertThat(copy).content(UTF_8).contains("\"n\":3");
    assertThat(file).content(UTF_8).isEqualTo(LINES);
  }

  @Test
  void anotherFileIsNotReplacedUnlessItIsEmpty() throws IOException {
    Path copy = Files.createFile(folder.resolve("out.jsonl"));
    mutate(SET, "--save", copy.toString()).success();
    assertThat(
            mutate("data | where n == 1 | set n = 0", "--save", copy.toString())
                .failure(Rql.UNUSABLE))
        .contains("exists and would be lost");
    assertThat(copy).content(UTF_8).contains("\"n\":3");
  }

  @Test
  void aCopyOfAPrivateFileIsPrivate() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--------"));
    Path copy = folder.resolve("out.jsonl");
    mutate(SET, "--save", copy.toString()).success();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)))
        .isEqualTo("rw-------");
  }

  @Test
  void aLinkAndThePermissionsAreKept() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    mutate(SET, "--save", link.toString()).success();
    assertThat(link).isSymbolicLink();
    assertThat(file).content(UTF_8).contains("\"n\":3");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void aChangeWithNowhereToGoIsRefused() {
    assertThat(mutate(SET).failure(Rql.UNUSABLE)).contains("--save");
    assertThat(
            mutate(SET, "--save", folder.resolve("no/out.json").toString()).failure(Rql.UNUSABLE))
        .contains("no such directory");
    assertThat(mutate(SET, "--save", folder.toString()).failure(Rql.UNUSABLE))
        .contains("not a regular file");
  }

  @Test
  void aDryRunAndAFailedQueryWriteNothing() {
    mutate(SET, "--dry-run", "--save", file.toString()).success();
    assertThat(mutate(SET + "; data | set n = nothing()", "--save", file.toString()).status())
        .isEqualTo(Rql.FAILED);
    assertThat(file).content(UTF_8).isEqualTo(LINES);
  }

  @Test
  void aChangeThatMatchesNothingLeavesTheFileAlone() throws IOException {
    Object before = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    mutate("data | where n == 9 | set n = 3", "--save", file.toString()).success();
    assertThat(Files.readAttributes(file, BasicFileAttributes.class).fileKey()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void untouchedTextStaysByteForByte(String encoding) throws IOException {
    String json =
        "\uFEFF// keep me\r\n{\"n\":1,\"e\":1e3 ,\"u\":\"\\u00eb\\/😀\"}\r\n\r\n{ \"n\" : 2, /* and me */\r\n\t\"l\":[1,2,],\"z\":-0}\r\n7";
    Files.write(file, json.getBytes(encoding));
    mutate(SET, "--save", file.toString()).success();
    assertThat(file).hasBinaryContent(json.replace(": 2", ": 3").getBytes(encoding));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"a":1e3}                      | b = [1, {c: 2}]  | {"a":1e3,"b":[1,{"c":2}]}
          {"a": "x\\"", "b": 1e3}       | a = [1, 2]       | {"a": [1, 2], "b": 1e3}
          {"a": [1e3, 2, "x"], "b": 1}   | a = [a[0]]       | {"a": [1e3], "b": 1}
          {"a": [1e3], "b": {}}          | a = append(a, 2) | {"a": [1e3, 2], "b": {}}
          {"a": {"x": 1, "y": [2]}}      | a = {x: 1, z: 3} | {"a": {"x": 1, "z": 3}}
          {"a": {"x": 1}, "b": []}       | a = {y: 1}       | {"a": {"y": 1}, "b": []}
          {"a": {"x": [1]} , "b": true}  | a = null, b = [] | {"a": null , "b": []}
          {~    "a": 1~}                 | b = {c: 2}       | {~    "a": 1,~    "b": {~        "c": 2~    }~}
          """)
  void aNewValueTakesTheStyleOfItsNeighbours(String before, String assignment, String after)
      throws IOException {
    Files.writeString(file, before.replace('~', '\n'));
    mutate("data | set " + assignment, "--save", file.toString()).success();
    assertThat(file).content(UTF_8).isEqualTo(after.replace('~', '\n'));
  }

  @Test
  void aParseErrorQuotesNoSecret() throws IOException {
    Files.writeString(file, "{\"password\": hunter2}");
    assertThat(mutate(SET, "--dry-run").failure(Rql.UNUSABLE))
        .contains("line 1")
        .doesNotContain("hunter2");
  }

  @Test
  void anotherProgramsChangeIsNotOverwritten() throws IOException {
    var target = new SaveFile(file, file);
    var data =
        new JsonData(
            new Input(file.toString(), CommandSpec.create()), Files.newInputStream(file), true);
    Files.writeString(file, "{}\n", StandardOpenOption.APPEND);
    assertThatThrownBy(() -> target.write(data)).hasMessageContaining("another program");
    assertThat(file).content(UTF_8).isEqualTo(LINES + "{}\n");
    assertThat(folder.toFile().list()).containsExactly("in.jsonl");
  }
}
