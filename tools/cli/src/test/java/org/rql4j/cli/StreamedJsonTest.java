package org.rql4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large file is streamed, and gives what it gives when it is read whole, as UTF-16 is. */
class StreamedJsonTest {
  @TempDir static Path folder;
  private static List<String> lines;

  @BeforeAll
  static void writeFiles() throws IOException {
    var random = new Random(4);
    lines =
        IntStream.range(0, 4_500)
            .mapToObj(
                id ->
                    """
        {"id":%d,"Région":"r%d","total":%d.%02d,%s"env":[{"name":"%s","value":"hunter%d"}],"password":"hunter2",
         "buyer":{"name":"Zoë %d","home":{"count":-0.0,"big":123456789012345678901}},"note":"%s"}"""
                        .formatted(
                            id,
                            random.nextInt(5),
                            random.nextInt(900),
                            random.nextInt(100),
                            id % 3 == 0 ? "\"rare\":null," : "",
                            id % 2 == 0 ? "DB_PASSWORD" : "MODE",
                            id,
                            id % 40,
                            "x".repeat(60)))
            .toList();
    Files.write(folder.resolve("lines.jsonl"), lines);
    Files.writeString(folder.resolve("array.json"), "\uFEFF" + lines);
    Files.writeString(folder.resolve("whole.json"), lines.toString(), StandardCharsets.UTF_16);
    assertThat(Files.size(folder.resolve("lines.jsonl"))).isGreaterThan(1 << 20);
  }

  private static Outcome query(String file, String query) {
    return Outcome.of("query", "--json", folder.resolve(file).toString(), query);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "data | where total > 450 | group-by `Région` | select key count spent=items.sum(TOTAL)",
        "data | sort total desc | first 3",
        "data | skip 7 | first 2 | select env.value password has(rare) buyer.home buyer.count buyer.$type env.$type",
        "data | where env.any(value starts-with 'hunter') | count",
        "data | recurse | recurse | count",
        "data | distinct buyer | count",
        "data | first 9 | describe",
        "data[-2] | select key value",
        "data.count",
        "data | where totl > 1 | count",
        "data | first 1 | get $ | get key; data | max id"
      })
  void everyAnswerIsThatOfTheWholeFile(String query) {
    Outcome whole = query("whole.json", query);
    assertThat(whole.success()).isNotEmpty();
    assertThat(query("lines.jsonl", query)).isEqualTo(whole);
    assertThat(query("array.json", query)).isEqualTo(whole);
  }

  @Test
  void standardInputCanBeReadTwice() {
    assertThat(
            Outcome.withInput(
                    String.join("\n", lines), "query", "--json", "-", "data | count; data | max id")
                .success())
        .contains("4500", "4499");
  }

  @Test
  void largeArraysOnSeveralLinesAreOneItemEach() throws IOException {
    Files.writeString(folder.resolve("two.jsonl"), lines + "\n[1]");
    assertThat(query("two.jsonl", "data | count").success()).isEqualTo("2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"id\":1,\"skipped\":{\"a\":1,\"a\":2}}", "{\"id\":", "]"})
  void aFaultAnywhereInTheFileFailsTheQuery(String lastLine) throws IOException {
    Files.writeString(folder.resolve("bad.jsonl"), String.join("\n", lines) + "\n" + lastLine);
    for (String query : List.of("data | first 1 | get id", "data | sum id")) {
      assertThat(query("bad.jsonl", query).toString())
          .contains("is not valid JSON at line 9001")
          .doesNotContain("result");
    }
  }
}
