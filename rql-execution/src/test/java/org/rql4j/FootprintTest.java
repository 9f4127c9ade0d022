package org.rql4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.result.Code;

/** What an engine loads and keeps alive. */
class FootprintTest {
  private static final String PLUGIN =
      """
      import java.util.*;
      public class Plugin {
        public enum Mode { ON, OFF }
        public record Spot(int x) {}
        public record Part(int id) {}
        public Mode mode = Mode.ON;
        public Spot spot = new Spot(1);
        public List<Part> parts = List.of(new Part(1));
        public Map<Mode, Integer> levels = Map.of(Mode.ON, 1);
        private int size = 1;
        public int getSize() { return size; }
        public int getBroken() { throw new IllegalStateException() {}; }
      }
      """;

  @TempDir Path folder;
  private final List<Object> plugins = new ArrayList<>();
  private final Sample sample = Sample.over(plugins);
  private final PreparedQuery prepared =
      sample.engine().prepare("xs | where size > @least | count");

  @Test
  void aHostsClassLoaderIsCollectedAfterUse() throws Exception {
    Path source = Files.writeString(folder.resolve("Plugin.java"), PLUGIN);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    Reference<ClassLoader> loader = loadAndQuery();
    for (int i = 0; i < 20 && loader.get() != null; i++) {
      System.gc();
    }
    assertThat(loader.get()).isNull();
    assertThat(sample.codes("ref('Plugin@1')")).containsExactly(Code.STALE_REF);
    assertThat(sample.codes("ref('Part#1')")).containsExactly(Code.STALE_REF);
    plugins.add(new Object());
    assertThat(sample.cell("$ref")).isEqualTo("object@2");
  }

  private Reference<ClassLoader> loadAndQuery() throws Exception {
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      plugins.add(loader.loadClass("Plugin").getConstructor().newInstance());
      assertThat(sample.items("xs | first | get $ref")).containsExactly("Plugin@1");
      for (String stages :
          List.of(
              "where size > 0 and mode == 'on' | count",
              "sum spot.x",
              "group-by mode spot",
              "recurse",
              "describe",
              "first | select levels['on'] broken sise ref('Part#1')",
              "where $ is Part")) {
        assertThat(sample.run("xs | " + stages).ok()).as(stages).isTrue();
      }
      assertThat(prepared.execute(Map.of("least", 0)).value()).isEqualTo(1L);
      assertThat(sample.engine().schema()).contains("Plugin");
      plugins.clear();
      return new WeakReference<>(loader);
    }
  }

  static final class TableOnlyHost {
    record Item(String name, Instant at) {}

    public static void main(String[] args) {
      Engine engine =
          Engine.builder().source("xs", () -> List.of(new Item("a", Instant.EPOCH))).build();
      String query = "xs | where name matches 'a' | select name at nope; xs | describe; xs | wher";
      System.out.println(
          AgentFormat.render(engine.execute(query), OutputFormat.TABLE) + engine.schema());
    }
  }

  @Test
  void jacksonIsNotLoadedUnlessJsonIsUsed() throws Exception {
    List<String> lines =
        ChildJvm.run("-verbose:class", "-Dfile.encoding=UTF-8", TableOnlyHost.class.getName());
    assertThat(lines).anyMatch(line -> line.contains("org.rql4j.Engine source"));
    assertThat(lines.stream().filter(line -> line.contains(".jackson."))).isEmpty();
  }
}
