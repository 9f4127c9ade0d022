package org.rql4j.internal.exec;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.options.Budgets;

/** A dry run that may be applied: its statements, and what each of them found. */
record Reviewed(List<Statement> statements, Budgets budgets, List<List<?>> fingerprints) {
  Reviewed(List<Statement> statements, Budgets budgets) {
    this(statements, budgets, new ArrayList<>());
  }
}
