package org.rql4j.internal.exec;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.internal.run.Inputs;
import org.rql4j.internal.run.RetainedSize;
import org.rql4j.options.Budgets;

/** A dry run that can still be applied: its statements, its time, and what each statement found. */
record PendingReview(
    List<Statement> statements, Budgets budgets, Inputs inputs, List<List<?>> fingerprints) {
  PendingReview(List<Statement> statements, Budgets budgets, Inputs inputs) {
    this(statements, budgets, inputs, new ArrayList<>());
  }

  /** About how much memory keeping it takes. */
  long bytes() {
    var size = new RetainedSize();
    size.add(fingerprints);
    statements.forEach(statement -> size.addBytes(statement.bytes()));
    return size.total();
  }
}
