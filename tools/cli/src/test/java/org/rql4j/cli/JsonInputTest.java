package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonInputTest {
  @TempDir Path folder;

  private Outcome query(byte[] content, String query) throws IOException {
    return Outcome.of(
        "query", "--json", Files.write(folder.resolve("in.json"), content).toString(), query);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{\"n\": 1}, {\"n\": 2}]",
        "{\"n\": 1}\r\n\r\n{\"n\": 2}",
        "{\n\"n\": 1\n}\n{\n\"n\": 2\n}\n",
        "{\"n\": 3, \"other\": 4}",
        "// two\n[{\"n\": 1,}, /* more */ {\"n\": 2},]",
        "[{\"n\": 3, \"x\": NaN}]"
      })
  void arraysLinesAndSingleObjectsGiveItems(String json) throws IOException {
    assertThat(query(json.getBytes(UTF_8), "data | sum n").success()).isEqualTo("3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkGivesTheEncoding(String charset) throws IOException {
    assertThat(query("\uFEFF[\"Zoë\"]".getBytes(Charset.forName(charset)), "data").success())
        .endsWith("Zoë");
  }

  @Test
  void anObjectIsNavigatedAndListsItsEntries() throws IOException {
    byte[] json = "{\"users\": [1, 2, 3], \"count\": 7}".getBytes(UTF_8);
    assertThat(query(json, "data.users | count").success()).isEqualTo("3");
    assertThat(query(json, "data | get $ | select key").success()).endsWith("users\ncount");
  }

  @Test
  void numbersKeepEveryDigit() {
    assertThat(
            Outcome.withInput(
                    "[9007199254740993, 0.1234567890123456789012]",
                    "query",
                    "--json",
                    "-",
                    "--format",
                    "json",
                    "data")
                .success())
        .contains("[9007199254740993,0.1234567890123456789012]");
  }

  @Test
  void anEmptyPipeHasNoItems() {
    assertThat(Outcome.of("query", "--json", "-", "data | count").success()).isEqualTo("0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      value = {
        "[1, 2; end-of-input",
        "{\"a\": 1, \"a\": 2}; Duplicate field 'a'",
        "[1] x; line 1, column",
        "[1}; close marker",
        "~ ~; holds no JSON value",
        "{'a': 1}; double-quote",
        "[+1]; plus"
      })
  void aBrokenFileNamesTheCause(String json, String cause) throws IOException {
    assertThat(query(json.getBytes(UTF_8), "data").failure(Rql.UNUSABLE))
        .contains("in.json", cause)
        .doesNotContain("Feature", "REDACTED")
        .hasLineCount(1);
  }

  @Test
  void anotherEncodingIsRefusedNotGarbled() throws IOException {
    assertThat(
            query(new byte[] {'"', 'Z', 'o', (byte) 0xEB, '"', ' ', ' '}, "data")
                .failure(Rql.UNUSABLE))
        .contains("UTF-8");
  }

  @Test
  void endlessNestingIsRefused() throws IOException {
    assertThat(query("[".repeat(100_000).getBytes(UTF_8), "data").failure(Rql.UNUSABLE))
        .contains("nesting depth")
        .doesNotContain("StreamRead");
  }
}
