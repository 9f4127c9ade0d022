package org.rql4j.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.rql4j.Engine;
import org.rql4j.demo.world.World;
import org.rql4j.result.QueryResult;

/** Times {@code build()} and the first query, each time in a new JVM. */
public final class ColdStart {
  private static final int RUNS = 11;

  private ColdStart() {}

  /** Prints the milliseconds that this JVM took. */
  public static void main(String[] arguments) {
    World world = World.generate(World.MIN_SIZE, World.DEFAULT_SEED);
    Supplier<Object> objects = world::objects;
    long start = System.nanoTime();
    Engine engine = Engine.builder().source("objects", objects).build();
    QueryResult result =
        engine.execute(
            "objects | where $ is Enemy and health < 20 | sort health | first 5 | select $ref name");
    long nanos = System.nanoTime() - start;
    if (result.rows().isEmpty()) {
      throw new IllegalStateException("no rows: " + result);
    }
    System.out.println(TimeUnit.NANOSECONDS.toMillis(nanos));
  }

  static void report() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var launch =
        new ProcessBuilder(
            java, "-cp", System.getProperty("java.class.path"), ColdStart.class.getName());
    var millis = new int[RUNS];
    for (int i = 0; i < RUNS; i++) {
      byte[] output = launch.start().getInputStream().readAllBytes();
      millis[i] = Integer.parseInt(new String(output, StandardCharsets.UTF_8).strip());
    }
    Arrays.sort(millis);
    System.out.printf(
        "%nFirst query in a new JVM, build() included: median %d ms, from %d to %d%n",
        millis[RUNS / 2], millis[0], millis[RUNS - 1]);
  }
}
