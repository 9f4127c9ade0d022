package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.EqualityIndex;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.Times;
import org.rql4j.internal.value.Truth;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** {@code value in (subquery)}, where the subquery does not depend on the item. */
public final class IndexedMembership extends Condition {
  private final Node value;
  private final Subquery subquery;
  private final boolean valueFirst;
  private boolean sampled;

  IndexedMembership(Run run, Expr expr, Node value, Subquery subquery, boolean valueFirst) {
    super(run, expr);
    this.value = value;
    this.subquery = subquery;
    this.valueFirst = valueFirst;
  }

  public Node value() {
    return value;
  }

  @Override
  public int test(@Nullable Object item) {
    double number = value.number(item);
    return test(item, value.form, number, value.form == Form.BOXED ? value.box(number) : null);
  }

  /** The test for an item's value: a number in this {@link Form}, or else the boxed one. */
  public int test(@Nullable Object item, int form, double number, @Nullable Object boxed) {
    EqualityIndex index = subquery.index(item);
    if (index == null) {
      return Truth.UNKNOWN;
    } else if (form == Form.WHOLE && sampled) {
      return Truth.of(index.findWhole((long) number, 1) > 0);
    }
    Object sought = Row.unwrap(Form.box(form, number, boxed));
    if (sought instanceof Missing || sought instanceof ErrorValue) {
      return Truth.UNKNOWN;
    } else if (!sampled && sought != null && index.size() > 0) {
      sample(sought, index.key(0));
    }
    return Truth.of(index.find(sought, 1) > 0);
  }

  /** An index compares next to nothing, so one pair shows whether the two sides are of a kind. */
  private void sample(Object sought, @Nullable Object element) {
    sampled = true;
    if (element instanceof Row row) {
      throw run.failure(
          Code.TYPE_MISMATCH,
          "`in` needs single values, but the subquery gives rows of "
              + String.join(", ", row.columns()),
          "end it with `get x`, or for several keys with `select ([a, b])`",
          subquery.expr());
    }
    Times.requireSameKind(sought, element);
    var list = new ValueList();
    list.add(element);
    met(valueFirst ? sought : list, valueFirst ? list : sought);
  }
}
