package org.rql4j.benchmarks.peers;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.rql4j.demo.world.GameObject;
import org.rql4j.demo.world.World;

/** A contender on a world, after it has run all six queries, as a real host's engine would have. */
final class Arena {
  private static final int POLLUTING_SIZE = 2_000;
  private static final int POLLUTING_RUNS = 12;

  private Arena() {}

  /** Checks every answer on the way, and leaves the JIT's type profiles polluted. */
  static Contender.Runner enter(Contender contender, Query query, int size) throws Exception {
    List<GameObject> sample = objects(POLLUTING_SIZE);
    Contender.Runner warmUp = contender.over(sample);
    for (Query other : Query.values()) {
      Callable<Object> prepared = warmUp.prepare(other, "");
      for (int run = 0; run < POLLUTING_RUNS; run++) {
        Answers.check(other, prepared.call(), HandLoops.answer(other, sample));
      }
    }
    List<GameObject> objects = objects(size);
    // Where a collection has left the objects decides how often a scan misses the cache.
    System.gc();
    Contender.Runner runner = contender.over(objects);
    Answers.check(query, runner.prepare(query, "").call(), HandLoops.answer(query, objects));
    return runner;
  }

  static List<GameObject> objects(int size) {
    World world = World.generate(Math.max(size, World.MIN_SIZE), World.DEFAULT_SEED);
    return new ArrayList<>(world.objects().subList(0, size));
  }
}
