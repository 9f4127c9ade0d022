package org.rql4j.internal.value;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.AdapterCalls;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.plan.Operator;

/** The order of {@code <}, {@code sort}, {@code min} and {@code max}. */
public final class Ordering {
  /** The two values have no order, so a comparison is unknown. */
  public static final int NONE = Integer.MIN_VALUE;

  /** One is NaN, so every comparison but {@code !=} is false. */
  public static final int UNORDERED = Integer.MAX_VALUE;

  private Ordering() {}

  /** -1, 0 or 1, or else {@link #NONE} or {@link #UNORDERED}. */
  public static int compare(Run run, @Nullable Object leftValue, @Nullable Object rightValue) {
    Object left = Row.unwrap(leftValue);
    Object right = Row.unwrap(rightValue);
    if (left == null || right == null) {
      return NONE;
    } else if (left instanceof String a && right instanceof String b) {
      run.meter().tickText(Math.min(a.length(), b.length()));
      return Integer.signum(a.compareTo(b));
    }
    TypeModel leftModel = run.model(left);
    TypeModel rightModel = run.model(right);
    if (leftModel.kind() == Kind.NUMBER && rightModel.kind() == Kind.NUMBER) {
      return Numbers.compare((Number) left, (Number) right);
    } else if (leftModel.kind().isNonValue() || rightModel.kind().isNonValue()) {
      return NONE;
    }
    Comparator<Object> standard = leftModel == rightModel ? leftModel.standardOrder() : null;
    if (standard != null) {
      return Integer.signum(standard.compare(left, right));
    }
    AdapterCalls adapters = run.adapters();
    if (adapters.ask(leftModel, Capability.COMPARE, left, right) instanceof Integer order) {
      return Integer.signum(order);
    } else if (adapters.ask(rightModel, Capability.COMPARE, right, left) instanceof Integer order) {
      return -Integer.signum(order);
    } else if (left instanceof Enum<?> entry) {
      return compareEnum(run, entry, right);
    } else if (right instanceof Enum<?> entry) {
      int order = compareEnum(run, entry, left);
      return order == NONE || order == UNORDERED ? order : -order;
    }
    return NONE;
  }

  private static int compareEnum(Run run, Enum<?> entry, Object other) {
    Object partner = other;
    if (other instanceof String text) {
      partner = Enums.numberIn(text.strip());
      if (partner == null) {
        partner = Enums.find(run, entry.getDeclaringClass(), text);
      }
    }
    if (partner instanceof Enum<?> second) {
      boolean sameType = second.getDeclaringClass() == entry.getDeclaringClass();
      return sameType ? Integer.compare(entry.ordinal(), second.ordinal()) : NONE;
    }
    return partner != null && Numbers.isNumber(partner)
        ? Numbers.compare((Number) entry.ordinal(), (Number) partner)
        : NONE;
  }

  /** The truth of a comparison operator, given the outcome of {@link #compare}. */
  public static int holds(Operator operator, int order) {
    if (order == NONE) {
      return Truth.UNKNOWN;
    } else if (order == UNORDERED) {
      return Truth.of(operator == Operator.NE);
    } else if (order == 0) {
      return Truth.of(
          operator == Operator.EQ || operator == Operator.LE || operator == Operator.GE);
    }
    return Truth.of(
        operator == Operator.NE
            || (order < 0
                ? operator == Operator.LT || operator == Operator.LE
                : operator == Operator.GT || operator == Operator.GE));
  }
}
