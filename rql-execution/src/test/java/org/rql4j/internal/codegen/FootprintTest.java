package org.rql4j.internal.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rql4j.Engine;
import org.rql4j.result.QueryResult;

/** An engine that is asked ever new queries must not grow. */
class FootprintTest {
  private static final long MEGABYTE = 1 << 20;

  /** What the queries scan. */
  public record Cell(int n) {}

  private static final List<Cell> CELLS = IntStream.range(0, 130).mapToObj(Cell::new).toList();

  /** The type name makes both the text and the shape new. */
  private static void ask(Engine engine, int from, int to) {
    for (int i = from; i < to; i++) {
      QueryResult result =
          engine.execute("xs | where n < 5 and (n >= 0 or $ is T" + i + ") | count");
      assertThat(result.value()).isEqualTo(5L);
    }
  }

  private static long[] heapAndMetaspace() {
    System.gc();
    long metaspace =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().equals("Metaspace"))
            .map(MemoryPoolMXBean::getUsage)
            .findFirst()
            .orElseThrow()
            .getUsed();
    return new long[] {
      ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(), metaspace
    };
  }

  @ParameterizedTest(name = "{1} queries, compiled after {0} items")
  @CsvSource({"200000, 100000", "128, 20000", "100, 1500"})
  void distinctQueriesLeaveHeapAndMetaspaceFlat(long threshold, int queries) {
    Engine engine = TiersTest.engine(threshold, builder -> builder.source("xs", () -> CELLS));
    ask(engine, -500 + 2 * queries, 2 * queries);
    long[] before = heapAndMetaspace();
    ask(engine, 0, queries);
    long[] after = heapAndMetaspace();

    assertThat(after[0] - before[0]).as("heap").isLessThan(3 * MEGABYTE);
    assertThat(after[1] - before[1]).as("metaspace").isLessThan(3 * MEGABYTE);
  }

  /** Loaded a second time, by a loader that is then dropped. */
  public static class Guest {
    public int n = 1;
  }

  @Test
  void compiledCodeDoesNotKeepAClassLoaderAlive() throws Exception {
    var guests = new ArrayList<Object>();
    Engine engine = TiersTest.engine(0, builder -> builder.source("xs", () -> guests));
    Reference<ClassLoader> loader = fill(guests);
    assertThat(engine.execute("xs | where n == 1 | count").value()).isEqualTo(300L);

    guests.clear();
    for (int i = 0; i < 20 && loader.get() != null; i++) {
      System.gc();
    }

    assertThat(loader.get()).isNull();
    assertThat(engine.execute("xs | where n == 1 | count").value()).isEqualTo(0L);
  }

  private static Reference<ClassLoader> fill(List<Object> guests) throws Exception {
    URL classes = Guest.class.getProtectionDomain().getCodeSource().getLocation();
    try (var loader = new URLClassLoader(new URL[] {classes}, null)) {
      loader.loadClass(FootprintTest.class.getName());
      var constructor = loader.loadClass(Guest.class.getName()).getConstructor();
      for (int i = 0; i < 300; i++) {
        guests.add(constructor.newInstance());
      }
      return new WeakReference<>(loader);
    }
  }
}
