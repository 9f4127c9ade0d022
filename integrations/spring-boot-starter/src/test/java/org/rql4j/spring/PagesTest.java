package org.rql4j.spring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.json.PlainJson;

/** Checks the manual and the agent's guide against the running application. */
class PagesTest {
  private static final Path TESTS =
      Manual.ROOT.resolve("integrations/spring-boot-starter/src/test");

  @Test
  void theManualShowsRealOutput() throws IOException {
    List<String> shown = Manual.lines(Manual.section("Beans") + Manual.section("Changes"), "text");
    // The numbers of references depend on what other tests have asked.
    assertThat(Manual.replay(shown).replaceAll("@\\d+", "@1"))
        .isNotEmpty()
        .isEqualTo(String.join("\n", shown));
  }

  @Test
  void theManualsSetUpIsTheApplicationsOwn() throws IOException {
    assertThat(Files.readAllLines(TESTS.resolve("resources/library.properties")))
        .containsAll(Manual.lines(Manual.page(), "properties"));
    String code =
        Files.readString(TESTS.resolve("java/com/example/library/Extensions.java"))
            + Files.readString(TESTS.resolve("java/org/rql4j/spring/AgentsTest.java"));
    assertThat(code)
        .contains(
            Manual.lines(Manual.page(), "java").stream()
                .filter(line -> !line.startsWith("import "))
                .toList());
  }

  @Test
  void everyPropertyIsDescribedToIdesAndInTheManual() throws IOException {
    Path metadata =
        TESTS.resolve("../../target/classes/META-INF/spring-configuration-metadata.json");
    var properties =
        (List<?>) ((Map<?, ?>) PlainJson.read(Files.readString(metadata))).get("properties");
    assertThat(properties).isNotEmpty();
    for (Object each : properties) {
      Map<?, ?> property = (Map<?, ?>) each;
      assertThat((String) property.get("description")).isNotEmpty();
      assertThat(Manual.page()).contains("| `" + property.get("name"));
    }
  }

  @Test
  void theGuidesQueriesRun() {
    Engine engine = Library.bean(Engine.class);
    assertThat(Manual.lines(engine.guides().get("Spring"), "rql"))
        .isNotEmpty()
        .allSatisfy(query -> assertThat(Library.ask(query)).containsPattern("^[1-9]\\d* result"));
  }
}
