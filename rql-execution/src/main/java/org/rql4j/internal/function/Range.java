package org.rql4j.internal.function;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.value.NumberArithmetic;
import org.rql4j.internal.value.Numbers;
import org.rql4j.plan.Operator;

/** The numbers of {@code range(start, end, step)}. */
public record Range(Number start, Number end, Number step) {
  /** Null unless all arguments are finite numbers and the step is not zero. */
  public static @Nullable Range of(@Nullable Object[] arguments) {
    for (Object argument : arguments) {
      if (!Numbers.isNumber(argument) || !Numbers.isFinite((Number) requireNonNull(argument))) {
        return null;
      }
    }
    var step = (Number) requireNonNull(arguments.length == 3 ? arguments[2] : 1L);
    return step.doubleValue() == 0
        ? null
        : new Range(
            (Number) requireNonNull(arguments[0]), (Number) requireNonNull(arguments[1]), step);
  }

  /** The numbers, each computed when it is asked for. */
  public Iterator<Number> iterator() {
    return new Iterator<>() {
      private long position;
      private @Nullable Number next = at(0);

      @Override
      public boolean hasNext() {
        return next != null;
      }

      @Override
      public Number next() {
        Number current = requireNonNull(next);
        next = at(++position);
        return current;
      }
    };
  }

  /** The number at a position; null past the end. Multiplying keeps rounding from adding up. */
  public @Nullable Number at(long position) {
    Object offset = NumberArithmetic.apply(Operator.MULTIPLY, position, step);
    var number = (Number) NumberArithmetic.apply(Operator.ADD, start, (Number) offset);
    return Integer.signum(Numbers.compare(end, number)) == (step.doubleValue() > 0 ? 1 : -1)
        ? number
        : null;
  }
}
