package org.rql4j.internal.exec;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.internal.run.RetainedSize;
import org.rql4j.options.Budgets;

/** A dry run that may be applied: its statements, and what each of them found. */
record Reviewed(List<Statement> statements, Budgets budgets, List<List<?>> fingerprints) {
  Reviewed(List<Statement> statements, Budgets budgets) {
    this(statements, budgets, new ArrayList<>());
  }

  /** About how much memory keeping it takes. */
  long bytes() {
    var size = new RetainedSize();
    size.add(fingerprints);
    statements.forEach(statement -> size.addBytes(statement.bytes()));
    return size.total();
  }
}
