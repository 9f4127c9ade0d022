package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Subquery;
import org.rql4j.internal.plan.Expr;
import org.rql4j.module.Source;

/** What the pipelines of one statement share: its own, its subqueries and its joins. */
final class Pipelines implements Subquery.Factory {
  final Binder binder;
  final Accelerator accelerator;
  final List<BoundSource> sources = new ArrayList<>(1);
  final List<Grouping> groupings = new ArrayList<>();

  /** The memory that {@link Memo}s hold on to. */
  long remembered;

  /** Whether a join or a subquery goes through a whole source for each item. */
  boolean comparesAllPairs;

  Pipelines(Binder binder, Accelerator accelerator) {
    this.binder = binder;
    this.accelerator = accelerator;
  }

  @Override
  public Subquery bind(Expr.Subquery expr) {
    return new InnerPipeline(this, expr);
  }

  /** The value that an earlier pipeline has read from the source, so that all see the same one. */
  @Nullable Object valueOf(Source source) {
    for (BoundSource earlier : sources) {
      Object value = earlier.valueReadFrom(source);
      if (value != null) {
        return value;
      }
    }
    return null;
  }
}
