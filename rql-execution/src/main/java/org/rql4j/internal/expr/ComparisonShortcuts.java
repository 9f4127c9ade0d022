package org.rql4j.internal.expr;

import java.math.BigDecimal;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.DirectOrder;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Ordering;
import org.rql4j.internal.value.Truth;
import org.rql4j.plan.Operator;
import org.rql4j.result.ErrorValue;

/** The shortcuts for {@code value < literal} and the other comparisons. */
final class ComparisonShortcuts {
  private ComparisonShortcuts() {}

  /** For values of the literal's own class. */
  static Shortcut of(Operator operator, @Nullable Object literal) {
    if (!Comparison.isEquality(operator)) {
      return Shortcut.NONE;
    } else if (literal == null) {
      return new Null(operator);
    } else if (literal instanceof Boolean flag) {
      return new Flag(flag == (operator == Operator.EQ));
    }
    return literal instanceof String text ? new Text(operator, text) : Shortcut.NONE;
  }

  /** For values like the example; null unless the literal can be written as one of them. */
  static @Nullable Shortcut like(Run run, Object example, Operator operator, Object literal) {
    if (example instanceof BigDecimal && Numbers.isNumber(literal)) {
      return Numbers.isFinite((Number) literal)
          ? new Ordered(operator, Numbers.toDecimal((Number) literal), DirectOrder.NATURAL)
          : null;
    }
    TypeModel model = run.model(example);
    // Where the two are level, each value stands to the one as it does to the other.
    return model.standardOrder() != null
            && run.kernel().coerce(literal, model.type()) instanceof Coerced.Converted<?> converted
            && converted.value() != null
            && Ordering.compare(run, converted.value(), literal) == 0
        ? new Ordered(operator, converted.value(), model.standardOrder())
        : null;
  }

  private static final class Null extends Shortcut {
    private final boolean wanted;

    Null(Operator operator) {
      wanted = operator == Operator.EQ;
    }

    @Override
    public int test(@Nullable Object value) {
      return value instanceof Missing || value instanceof ErrorValue || value instanceof Row
          ? NO_ANSWER
          : Truth.of((value == null) == wanted);
    }
  }

  private static final class Flag extends Shortcut {
    private final boolean wanted;

    Flag(boolean wanted) {
      this.wanted = wanted;
    }

    @Override
    public int test(@Nullable Object value) {
      return value instanceof Boolean flag ? Truth.of(flag == wanted) : NO_ANSWER;
    }
  }

  private static final class Text extends Shortcut {
    private final String literal;
    private final boolean wanted;

    Text(Operator operator, String literal) {
      this.literal = literal;
      this.wanted = operator == Operator.EQ;
    }

    @Override
    public int test(@Nullable Object value) {
      return value instanceof String text ? Truth.of(text.equals(literal) == wanted) : NO_ANSWER;
    }
  }

  private static final class Ordered extends Shortcut {
    private final Object literal;

    /** One bit each for whether the test holds below, at and above the literal. */
    private final int truths;

    private final Comparator<Object> order;

    Ordered(Operator operator, Object literal, Comparator<Object> order) {
      this.literal = literal;
      this.order = order;
      truths =
          Ordering.holds(operator, -1)
              | Ordering.holds(operator, 0) << 1
              | Ordering.holds(operator, 1) << 2;
    }

    @Override
    public int test(@Nullable Object value) {
      return value != null && value.getClass() == literal.getClass()
          ? (truths >> (Integer.signum(order.compare(value, literal)) + 1)) & 1
          : NO_ANSWER;
    }
  }
}
