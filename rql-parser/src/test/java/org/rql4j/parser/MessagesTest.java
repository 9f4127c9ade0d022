package org.rql4j.parser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.rql4j.result.Diagnostic;

/** Pins each message. In messages.txt, ⟦ and ⟧ mark the span of a query's error. */
class MessagesTest {
  @TestFactory
  Stream<DynamicTest> slipsGetTheirPlaceMessageAndHint() throws IOException {
    try (var table = getClass().getResourceAsStream("messages.txt")) {
      return Arrays.stream(new String(table.readAllBytes(), UTF_8).strip().split("\\R\\R"))
          .map(entry -> entry.lines().toList())
          .map(
              entry ->
                  dynamicTest(
                      entry.get(0), () -> assertThat(report(entry.get(0))).isEqualTo(entry)));
    }
  }

  private static List<String> report(String marked) {
    String query = marked.replace("⟦", "").replace("⟧", "");
    Diagnostic error = Refusals.of(query);
    var lines = new ArrayList<String>();
    lines.add(
        new StringBuilder(query)
            .insert(error.at().end(), '⟧')
            .insert(error.at().start(), '⟦')
            .toString());
    lines.add(error.code().text() + ": " + error.message());
    if (error.hint() != null) {
      lines.add("hint: " + error.hint());
    }
    return lines;
  }

  @Test
  void blankTextIsCalledEmpty() {
    assertThat(Refusals.of(" \n").message()).isEqualTo("the query is empty");
  }

  @Test
  void quotedTextIsShortAndOnOneLine() {
    String message = Refusals.of("a | count 'x\n" + "y".repeat(5_000) + "'").message();
    assertThat(message).contains("'x yyy").endsWith("…").hasSizeLessThan(120);
  }

  @Test
  void invisibleCharactersAreNamedByTheirCode() {
    assertThat(Refusals.of("a\u00a0| count").message()).isEqualTo("unexpected character U+00A0");
  }
}
