package org.rql4j.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rql4j.change.Changes.change;
import static org.rql4j.change.Changes.over;
import static org.rql4j.change.Changes.refusal;
import static org.rql4j.change.Changes.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.result.QueryResult;

/** Run it at length with {@code -Drql.stress.operations=1000000}. */
class ConcurrencyTest {
  private static final int OPERATIONS = Integer.getInteger("rql.stress.operations", 1_000);
  private static final int WRITERS = 3;
  private static final int READERS = 2;

  public record Pair(long up, long down) {}

  public static final class Till {
    public volatile long cash;
    public volatile Pair pair = new Pair(0, 0);
  }

  @Test
  void changesAndUndoBesideReadersLoseNothingAndTearNothing() throws Exception {
    List<Till> tills = Stream.generate(Till::new).limit(4).toList();
    Engine engine = over(tills);
    var standing = new AtomicLong();
    var workers = new ArrayList<Callable<Void>>();
    for (int i = 0; i < WRITERS + READERS; i++) {
      var random = new Random(i);
      Runnable operation =
          i < WRITERS ? () -> standing.addAndGet(write(engine, random)) : () -> read(engine);
      workers.add(
          () -> {
            IntStream.range(0, OPERATIONS / (WRITERS + READERS)).forEach(n -> operation.run());
            return null;
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(workers.size());
    try {
      for (Future<Void> worker : pool.invokeAll(workers)) {
        worker.get();
      }
    } finally {
      pool.shutdown();
    }
    long steps = standing.get();
    assertThat(steps).isPositive();
    assertThat(tills)
        .allMatch(till -> till.cash == steps && till.pair.equals(new Pair(steps, -steps)));
  }

  /** How many steps the operation added to those that stand. */
  private static int write(Engine engine, Random random) {
    int choice = random.nextInt(8);
    if (choice < 4) {
      change(
          engine,
          "x | set cash = cash + 1; x | set pair.up = pair.up + 1, pair.down = pair.down - 1");
      return 1;
    } else if (choice == 4) {
      refusal(engine, "x | set cash = 0; x | set cash = 'none'");
      return 0;
    }
    QueryResult result = choice == 5 ? engine.history().redo() : engine.history().undo();
    if (!result.ok()) {
      assertThat(text(result)).contains("there is nothing to");
      return 0;
    }
    return choice == 5 ? 1 : -1;
  }

  private static void read(Engine engine) {
    assertThat(text(engine.execute("x | get pair | where up + down == 0 | count"))).isEqualTo("4");
  }
}
