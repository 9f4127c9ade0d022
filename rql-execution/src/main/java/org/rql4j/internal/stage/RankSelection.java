package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.expr.RankingMethod;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.value.Ranking;

/** {@code median} and {@code percentile}. */
final class RankSelection extends Accumulation {
  private final @Nullable Node rank;
  private final Ranking ranking;

  /** Without a {@code rank} it is the median. */
  RankSelection(Binder binder, Stage stage, Expr operand, @Nullable Expr rank) {
    super(binder.run(), stage, binder.bind(operand));
    this.rank = rank == null ? null : binder.bind(rank);
    this.ranking = RankingMethod.start(run, this.rank, stage);
  }

  @Override
  public Ranking accumulator() {
    return ranking;
  }

  @Override
  @Nullable Object value() {
    return rank == null
        ? ranking.median(stage)
        : ranking.percentile(rank.eval(Missing.VALUE), stage);
  }

  @Override
  void reset() {
    ranking.reset();
  }
}
