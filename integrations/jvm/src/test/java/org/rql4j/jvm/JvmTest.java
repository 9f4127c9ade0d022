package org.rql4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;

class JvmTest {
  @Test
  void beingOnTheClassPathExposesNothing() {
    Engine engine = Engine.builder().source("pool", ForkJoinPool::commonPool).build();
    assertThat(engine.sourceNames()).containsExactly("pool");
    assertThat(Host.text(engine.execute("pool | select parallelism"))).contains("unknown-member");
  }

  @Test
  void theProfilerFollowsTheJvm() {
    Host host = Host.of(Jvm.profiler());
    long before = Long.parseLong(host.cells("profiler | select gcCount").get(0));
    System.gc();
    assertThat(
            host.cells(
                "profiler | where heap.used > 0 and gcCount > " + before + " | select processors"))
        .containsExactly(String.valueOf(Runtime.getRuntime().availableProcessors()));
  }

  @Test
  void aConcurrentCollectorsPausesAreNoCollections() throws Exception {
    Process program =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseZGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Collecting.class.getName())
            .start();
    assertThat(program.inputReader().readLine()).isEqualTo("1");
  }

  public static final class Collecting {
    public static void main(String[] args) {
      System.gc();
      System.out.println(Host.of(Jvm.profiler()).cells("profiler | select gcCount").get(0));
    }
  }

  @Test
  void needsNoLoggingLibraryAndNoJunit() throws Exception {
    var urls = new ArrayList<URL>();
    for (String entry : System.getProperty("java.class.path").split(java.io.File.pathSeparator)) {
      if (Stream.of("logback", "log4j", "junit").noneMatch(entry::contains)) {
        urls.add(Path.of(entry).toUri().toURL());
      }
    }
    try (var bare =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      var program =
          (Supplier<?>) bare.loadClass(Bare.class.getName()).getConstructor().newInstance();
      assertThat((String) program.get())
          .contains("plain", "java.util.logging", "needs org.junit.platform")
          .doesNotContain("logback");
    }
  }

  public static final class Bare implements Supplier<String> {
    @Override
    public String get() {
      try (ConsoleModule console = Jvm.console()) {
        java.util.logging.Logger.getLogger("bare").info("plain");
        Engine engine = Engine.builder().module(console).module(Jvm.loggers()).build();
        String text =
            AgentFormat.render(
                engine.execute("console; loggers | select system"), OutputFormat.TABLE);
        try {
          return Jvm.tests("com.example.cart").name();
        } catch (IllegalStateException expected) {
          return text + expected.getMessage();
        }
      }
    }
  }
}
