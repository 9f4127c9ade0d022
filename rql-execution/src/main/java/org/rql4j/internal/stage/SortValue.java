package org.rql4j.internal.stage;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.value.Form;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Ordering;

/** The value of one sort key for one item, and after it those of the further keys. */
class SortValue {
  static final int NUMBER = 0;
  static final int STRING = 1;
  static final int BOOL = 2;
  static final int ENUM = 3;
  static final int ORDERED = 4;
  static final int UNORDERED = 5;

  /** Null, missing, errors and NaN, which go last in both directions. */
  static final int ABSENT = 6;

  int rank;
  int form;

  /** An unboxed number, or the family of a value that an adapter orders. */
  double number;

  @Nullable Object value;
  @Nullable SortValue next;

  final void set(int newForm, double newNumber) {
    rank = Double.isNaN(newNumber) ? ABSENT : NUMBER;
    form = newForm;
    number = newNumber;
  }

  final void set(Run run, @Nullable Object newValue) {
    int newForm = Form.of(newValue);
    if (newForm != Form.BOXED) {
      set(newForm, ((Number) requireNonNull(newValue)).doubleValue());
      return;
    }
    form = Form.BOXED;
    value = newValue;
    rank =
        switch (run.kind(newValue)) {
          case NULL, MISSING, ERROR -> ABSENT;
          case NUMBER -> NUMBER;
          case STRING -> STRING;
          case BOOL -> BOOL;
          case ENUM -> ENUM;
          default ->
              run.model(requireNonNull(newValue)).has(Capability.COMPARE) ? ORDERED : UNORDERED;
        };
  }

  /** The order of this one key. */
  final int compareTo(Run run, SortValue other, boolean descending) {
    if (rank == ABSENT || other.rank == ABSENT) {
      return Boolean.compare(rank == ABSENT, other.rank == ABSENT);
    }
    int order = rank != other.rank ? Integer.compare(rank, other.rank) : compareAlike(run, other);
    return descending ? -order : order;
  }

  private int compareAlike(Run run, SortValue other) {
    if (form != Form.BOXED && other.form != Form.BOXED) {
      return form == other.form
          ? Numbers.compare(number, other.number)
          : Numbers.compare(Form.widen(form, number), Form.widen(other.form, other.number));
    } else if (rank == UNORDERED) {
      return 0;
    } else if (rank == ORDERED && number != other.number) {
      return Double.compare(number, other.number);
    }
    Object left = operand();
    Object right = other.operand();
    if (rank == BOOL) {
      return ((Boolean) left).compareTo((Boolean) right);
    }
    int order = Ordering.compare(run, left, right);
    // Values of types that have no order between them stay apart, so the order is total.
    return order != Ordering.NONE ? order : run.typeName(left).compareTo(run.typeName(right));
  }

  private Object operand() {
    return form == Form.BOXED ? requireNonNull(value) : (Object) Form.widen(form, number);
  }
}
