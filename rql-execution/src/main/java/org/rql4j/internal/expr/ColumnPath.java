package org.rql4j.internal.expr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.hint.NameUse;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.text.Unparser;

/** Finds the column that a path spells, as {@code buyer.name} does after {@code select}. */
final class ColumnPath {
  private static final int MAX_STEPS = 32;

  private final List<String> spellings = new ArrayList<>();
  private final @Nullable NameUse firstName;
  private @Nullable List<String> lastColumns;
  private int column;
  private int stepsTaken;

  ColumnPath(List<Segment> segments, @Nullable NameUse firstName) {
    this.firstName = firstName;
    for (int steps = 2; steps <= Math.min(segments.size(), MAX_STEPS); steps++) {
      spellings.add(Unparser.of(new Expr.Path(null, segments.subList(0, steps))));
    }
  }

  /** The item, or else the nearest enclosing one, that is a row with such a column. */
  @Nullable Row rowFor(@Nullable Object item, @Nullable Scope scope) {
    if (Row.withoutJoins(item) instanceof Row row && hasColumn(row)) {
      return row;
    }
    return scope == null ? null : rowFor(scope.item, scope.outer);
  }

  private boolean hasColumn(Row row) {
    if (row.columns() != lastColumns) {
      lastColumns = row.columns();
      column = -1;
      for (int i = spellings.size() - 1; i >= 0 && column < 0; i--) {
        column = row.indexOf(spellings.get(i));
        stepsTaken = i + 2;
      }
      if (column >= 0 && firstName != null) {
        firstName.found();
      }
    }
    return column >= 0;
  }

  int column() {
    return column;
  }

  /** How many steps of the path the column's name spells. */
  int stepsTaken() {
    return stepsTaken;
  }
}
