package org.rql4j.benchmarks;

import java.io.IOException;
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

  static void report() throws IOException, InterruptedException {
    var millis = new long[RUNS];
    for (int i = 0; i < RUNS; i++) {
      millis[i] = Long.parseLong(Launches.output(Launches.java(ColdStart.class)));
    }
    System.out.println("\nFirst query in a new JVM, build() included: " + Launches.summary(millis));
  }
}
