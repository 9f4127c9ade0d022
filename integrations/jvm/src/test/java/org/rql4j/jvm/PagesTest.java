package org.rql4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.slf4j.LoggerFactory;

/** Runs the examples of the manual and of the agent's guide. */
class PagesTest {
  private static final Path ROOT = Path.of(System.getProperty("rql.root"));

  private final ThreadPoolExecutor workers = (ThreadPoolExecutor) Executors.newFixedThreadPool(4);

  private static List<String> blocks(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private Host host(ConsoleModule console) {
    Engine engine =
        Engine.builder()
            .module(console)
            .module(Jvm.loggers())
            .module(Jvm.threads())
            .module(Jvm.profiler())
            .module(Jvm.heap())
            .module(Jvm.auditLog())
            .module(Jvm.mbeans().allowOperation("java.lang:type=Memory", "gc"))
            .module(Jvm.tests("com.example.cart"))
            .module(Jvm.threadPools())
            .source("workers", () -> workers)
            .mutations(true)
            .build();
    return new Host(engine);
  }

  @Test
  void theManualShowsThisCodeAndItsRealOutput() throws Exception {
    String page = Files.readString(ROOT.resolve("docs/jvm.md"));
    assertThat(ROOT.resolve("integrations/jvm/src/test/java/org/rql4j/jvm/PagesTest.java"))
        .content()
        .containsIgnoringWhitespaces(
            blocks(page.replaceAll("import .*", ""), "java").toArray(String[]::new));
    try (ConsoleModule console = Jvm.console();
        var deadlock = new Deadlock()) {
      Host host = host(console);
      LoggerFactory.getLogger("com.example.Till").error("no paper in till 3");
      LoggerFactory.getLogger("com.example.Till").error("login failed, password={}", "hunter2");
      String shown = String.join("", blocks(page, "text"));
      var real = new StringBuilder();
      for (String line : shown.lines().filter(line -> line.startsWith("> ")).toList()) {
        real.append(line + "\n" + Host.text(host.run(line.substring(2))).strip() + "\n");
      }
      assertThat(real.toString()).isNotEmpty().isEqualTo(shown);
    }
  }

  @Test
  void everyQueryOfTheGuidesRuns() {
    try (ConsoleModule console = Jvm.console()) {
      Host host = host(console);
      assertThat(host.engine().guides().values().stream().flatMap(g -> blocks(g, "rql").stream()))
          .hasSize(7)
          .allSatisfy(block -> block.lines().forEach(host::run));
    }
  }

  @AfterEach
  void resetLevel() {
    new Logback().setLevel("com.example", null);
  }
}
