package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.hint.SortHints;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Articles;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.Ordering;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** One key of a {@code sort}: it reads its value, and reports the items for which that failed. */
final class SortKey {
  final Node node;
  final boolean descending;
  private final Run run;
  private final List<Object> families = new ArrayList<>();
  private long failures;
  private boolean warned;
  private long unordered;
  private @Nullable ErrorValue firstError;

  SortKey(Run run, Node node, boolean descending) {
    this.run = run;
    this.node = node;
    this.descending = descending;
  }

  void read(@Nullable Object item, SortValue into) {
    double number = node.number(item);
    if (node.form() == Form.BOXED) {
      store(node.box(number), into);
    } else {
      into.set(node.form(), number);
    }
  }

  void store(@Nullable Object operand, SortValue into) {
    Object value = Row.unwrap(operand);
    // A masked secret has its own warning.
    if (value instanceof ErrorValue error && error != Intake.SECRET && failures++ == 0) {
      firstError = error;
    }
    into.set(run, value);
    if (value != null && into.rank == SortValue.ORDERED) {
      into.number = familyOf(value);
    } else if (value != null && into.rank == SortValue.UNORDERED && ++unordered > 1) {
      throw run.failure(
          Code.TYPE_MISMATCH,
          "sort key `"
              + Unparser.of(node.expr())
              + "` gives "
              + Articles.before(run.typeName(value))
              + ", which has no order",
          SortHints.forKey(run, node.expr(), value),
          node.expr());
    }
  }

  /** Numbers the families of types that have an order between them, such as Date and Instant. */
  private int familyOf(Object value) {
    for (int i = 0; i < families.size(); i++) {
      Object first = families.get(i);
      if (first.getClass() == value.getClass()
          || Ordering.compare(run, first, value) != Ordering.NONE) {
        return i;
      }
    }
    families.add(value);
    return families.size() - 1;
  }

  void reset() {
    families.clear();
    failures = unordered = 0;
    firstError = null;
  }

  void warnOfFailures(int position, long items) {
    if (firstError != null && !warned) {
      warned = true;
      Expr expr = node.expr();
      String name = expr instanceof Expr.Path ? "`" + Unparser.of(expr) + "`" : "" + position;
      run.warn(
          firstError.code(),
          "sort key " + name + " failed for " + failures + " of " + items + " items, which go last",
          null,
          expr);
    }
  }
}
