package org.rql4j.benchmarks.peers;

import java.util.List;
import java.util.concurrent.Callable;
import org.rql4j.Engine;
import org.rql4j.demo.world.GameObject;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;

/**
 * The public API with its default policy; only the budgets are raised, to fit a million objects.
 */
final class RqlRunner implements Contender.Runner {
  private final Engine engine;

  RqlRunner(List<GameObject> objects) {
    Budgets budgets =
        Budgets.defaults().with(Budget.MAX_VISITED, 100_000_000).with(Budget.TIMEOUT_MS, 60_000);
    engine = Engine.builder().source("objects", () -> objects).budgets(budgets).build();
  }

  @Override
  public Callable<Object> prepare(Query query, String padding) {
    String text = query.rql + padding;
    return () -> engine.execute(text);
  }
}
