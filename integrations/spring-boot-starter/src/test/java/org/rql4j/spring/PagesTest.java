package org.rql4j.spring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;

/** Checks the manual and the agent's guide against the running application. */
class PagesTest {
  private static final Path ROOT = Path.of(System.getProperty("rql.root"));
  private static final Path MODULE = ROOT.resolve("integrations/spring-boot-starter");

  private static String page() throws IOException {
    return Files.readString(ROOT.resolve("docs/spring-boot.md"));
  }

  private static List<String> lines(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .flatMap(block -> block.group(1).lines())
        .toList();
  }

  /** The numbers of references depend on what other tests have asked. */
  private static String stable(String text) {
    return text.replaceAll("@\\d+", "@1");
  }

  @Test
  void theManualShowsRealOutput() throws IOException {
    List<String> shown = lines(page(), "text");
    String real =
        shown.stream()
            .filter(line -> line.startsWith("> "))
            .map(line -> line + "\n" + Library.ask(line.substring(2)))
            .collect(Collectors.joining("\n"));
    assertThat(stable(real)).isNotEmpty().isEqualTo(stable(String.join("\n", shown)));
  }

  @Test
  void theManualsSetUpIsTheApplicationsOwn() throws IOException {
    assertThat(Files.readAllLines(MODULE.resolve("src/test/resources/library.properties")))
        .containsAll(lines(page(), "properties"));
    String code =
        Files.readString(
                MODULE.resolve("src/test/java/com/example/library/LibraryApplication.java"))
            + Files.readString(MODULE.resolve("src/test/java/org/rql4j/spring/AgentsTest.java"));
    assertThat(code).contains(lines(page(), "java"));
  }

  @Test
  void everyPropertyIsDescribedToIdesAndInTheManual() throws IOException {
    Path metadata = MODULE.resolve("target/classes/META-INF/spring-configuration-metadata.json");
    JsonNode properties = new ObjectMapper().readTree(metadata.toFile()).get("properties");
    assertThat(properties).isNotEmpty();
    for (JsonNode property : properties) {
      assertThat(property.path("description").asText()).isNotEmpty();
      assertThat(page()).contains("| `" + property.get("name").asText() + "` |");
    }
  }

  @Test
  void theGuidesQueriesRun() {
    Engine engine = Library.bean(Engine.class);
    assertThat(engine.guides())
        .filteredOn(guide -> guide.topic().equals("Spring"))
        .flatExtracting(guide -> lines(guide.markdown(), "rql"))
        .isNotEmpty()
        .allSatisfy(query -> assertThat(engine.execute(query).diagnostics()).isEmpty());
  }
}
