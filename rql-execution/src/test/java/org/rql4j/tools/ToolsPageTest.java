package org.rql4j.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.module.HostFunction;
import org.rql4j.tools.Depot.Parcel;

class ToolsPageTest {
  private final Engine engine = new Depot().engine().build();

  @Test
  void theExamplesGiveWhatThePageShows() throws IOException {
    AgentTools tools = AgentTools.of(engine);
    ToolResult answer =
        tools.call("rql-query", Map.of("query", "parcels | sort weight desc | first 2"), "ada");
    HostFunction postage =
        HostFunction.of("postage", arguments -> arguments.<Parcel>get("parcel").weight * 0.5)
            .parameter("parcel", Parcel.class)
            .describe("What it costs to send a parcel.");
    ToolResult price =
        tools.withReading(postage).call("postage", Map.of("parcel", "ref('Parcel#2')"), null);
    assertThat(page())
        .contains("```text\n" + answer.text() + "\n```", "```text\n" + price.text() + "\n```");

    var log = new ArrayList<String>();
    AgentTools logged =
        tools.around(
            (tool, arguments, proceed) -> {
              log.add(tool.name() + " " + arguments);
              return proceed.get();
            });
    assertThat(Depot.query(logged, "parcels | count")).isEqualTo("3");
    assertThat(log).containsExactly("rql-query {query=parcels | count}");
  }

  @Test
  void theTableOfHintsIsReal() throws IOException {
    String section = page().substring(page().indexOf("| Condition |"));
    List<MatchResult> rows =
        Pattern.compile("(?m)^\\| `(.+?)` \\| (.+) \\|$").matcher(section).results().toList();
    assertThat(rows).hasSize(5);
    for (MatchResult row : rows) {
      assertThat(Depot.query(AgentTools.of(engine), "parcels | where " + row.group(1)))
          .contains("hint: " + row.group(2) + "\n");
    }
  }

  /** The page's Java is this file's, apart from white space. */
  @Test
  void thePageShowsThisCode() throws IOException {
    String code =
        Files.readString(Path.of("src/test/java/org/rql4j/tools/ToolsPageTest.java"))
            .replaceAll("\\s", "");
    assertThat(
            Pattern.compile("(?s)```java(.*?)```")
                .matcher(page())
                .results()
                .map(block -> block.group(1).replaceAll("import .*", "")))
        .isNotEmpty()
        .allSatisfy(block -> assertThat(code).contains(block.replaceAll("\\s", "")));
  }

  private static String page() throws IOException {
    return Files.readString(Path.of(System.getProperty("rql.root"), "docs/tools.md"));
  }
}
