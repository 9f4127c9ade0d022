package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Ranking;

/** {@code median} and {@code percentile} of a collection. */
public final class RankingMethod extends CollectionMethod {
  private final Node operand;
  private final @Nullable Node rank;
  private final Ranking ranking;

  /** Without a {@code rank} it is the median. */
  RankingMethod(
      Run run, Expr.Call expr, Node receiver, Scope scope, Node operand, @Nullable Node rank) {
    super(run, expr, receiver, scope, null);
    this.operand = operand;
    this.rank = rank;
    this.ranking = start(run, rank, expr);
  }

  /**
   * A ranking for a median or a percentile. A bad rank that is a literal ends the statement here.
   */
  public static Ranking start(Run run, @Nullable Node rank, Object node) {
    if (rank instanceof Constant constant) {
      Ranking.requireRank(run, constant.value(), node);
    }
    return new Ranking(run, rank == null ? "median" : "percentile");
  }

  @Override
  @Nullable Object over(Object collection) {
    walk(collection);
    Object result =
        rank == null ? ranking.median(expr()) : ranking.percentile(rank.eval(scope().item), expr());
    run.meter().release(ranking.reset());
    return result;
  }

  @Override
  boolean take(@Nullable Object element) {
    operand.addTo(ranking, element);
    return true;
  }
}
