package org.rql4j.internal.value;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** Collects values for a median or a percentile. It can be reset and reused. */
public final class Ranking extends Accumulator {
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  private final Run run;
  private final String name;

  /** The numbers that a double holds. */
  private double[] small = new double[8];

  private int smallCount;
  private boolean fractional;
  private long charge;
  private final List<Object> others = new ArrayList<>();

  /** The {@code name} is what warnings call it. */
  public Ranking(Run run, String name) {
    this.run = run;
    this.name = name;
  }

  /** Drops the values, and returns what the meter has been charged for them. */
  public long reset() {
    long dropped = charge;
    small = new double[8];
    smallCount = 0;
    charge = 0;
    fractional = false;
    others.clear();
    return dropped;
  }

  @Override
  public void add(int form, double number) {
    if (Double.isNaN(number)) {
      others.add(number);
      return;
    }
    if (smallCount == small.length) {
      charge += run.meter().keep(24L * smallCount);
      small = Arrays.copyOf(small, 2 * smallCount);
    }
    small[smallCount++] = Form.widen(form, number);
    fractional |= form != Form.WHOLE;
  }

  @Override
  public void add(@Nullable Object operand) {
    Object value = Row.unwrap(operand);
    int form = Form.of(value);
    if (form != Form.BOXED) {
      add(form, ((Number) requireNonNull(value)).doubleValue());
    } else if (value != null && !(value instanceof Missing) && !Aggregator.isReported(value)) {
      charge += run.meter().keep(32);
      others.add(value);
    }
  }

  /** The middle value, or halfway between the two middle ones; null if there is no value. */
  public @Nullable Object median(Object node) {
    List<Object> sorted = sorted(node);
    if (sorted.isEmpty()) {
      return null;
    }
    Object low = sorted.get((sorted.size() - 1) / 2);
    Object high = sorted.get(sorted.size() / 2);
    if (Ordering.compare(run, low, high) == 0) {
      return low;
    } else if (Numbers.isNumber(low)) {
      return calculate(calculate(low, Operator.ADD, high), Operator.DIVIDE, 2L);
    }
    Object half = calculate(calculate(high, Operator.SUBTRACT, low), Operator.DIVIDE, 2L);
    Object halfway = calculate(low, Operator.ADD, half);
    // Nothing lies between two texts.
    return halfway instanceof ErrorValue ? low : halfway;
  }

  private Object calculate(Object left, Operator operator, Object right) {
    return Arithmetic.apply(run, operator, left, right);
  }

  /**
   * The least value that has this percentage of all values at or below it; null if there is none.
   */
  public @Nullable Object percentile(@Nullable Object rank, Object node) {
    BigDecimal percent = requireRank(run, rank, node);
    List<Object> sorted = sorted(node);
    int nearest =
        percent
            .multiply(BigDecimal.valueOf(sorted.size()))
            .divide(HUNDRED, 0, RoundingMode.CEILING)
            .intValue();
    return sorted.isEmpty() ? null : sorted.get(Math.max(1, nearest) - 1);
  }

  /** The rank of a percentile. Anything but a number from 0 to 100 ends the statement. */
  public static BigDecimal requireRank(Run run, @Nullable Object operand, Object node) {
    if (Row.unwrap(operand) instanceof Number rank
        && Numbers.isNumber(rank)
        && rank.doubleValue() >= 0
        && rank.doubleValue() <= 100) {
      return NumberArithmetic.requireBounded(Numbers.toDecimal(rank));
    }
    throw run.failure(
        Code.INVALID_VALUE,
        "the rank of a percentile is a number from 0 to 100",
        "write `| percentile latency 95` or `items.percentile(latency, 95)`",
        node);
  }

  /**
   * The usable values in order: the numbers if there are any, else those like the first ordered
   * one.
   */
  private List<Object> sorted(Object node) {
    Arrays.sort(small, 0, smallCount);
    List<Object> numbers = new SmallNumbers();
    Object sample = smallCount > 0 ? numbers.get(0) : firstUsable();
    var usable = new ArrayList<Object>();
    var skipped = new ArrayList<Object>();
    for (Object value : others) {
      run.meter().tick();
      (isOrdered(value, sample) ? usable : skipped).add(value);
    }
    if (!skipped.isEmpty()) {
      Aggregator.warnOfSkipped(
          run, name, skipped.size(), skipped.get(0), "numbers, strings or ordered values", node);
    }
    if (usable.isEmpty()) {
      return numbers;
    }
    run.meter().buildList(smallCount);
    usable.addAll(numbers);
    usable.sort(
        (a, b) -> {
          run.meter().tick();
          return Ordering.compare(run, a, b);
        });
    return usable;
  }

  private @Nullable Object firstUsable() {
    Object first = null;
    for (Object value : others) {
      if ((first == null || Numbers.isNumber(value)) && isOrdered(value, value)) {
        first = value;
      }
    }
    return first;
  }

  private boolean isOrdered(Object value, @Nullable Object sample) {
    int order =
        run.kind(value) == run.kind(sample) ? Ordering.compare(run, value, sample) : Ordering.NONE;
    return order != Ordering.NONE && order != Ordering.UNORDERED;
  }

  private final class SmallNumbers extends AbstractList<Object> {
    @Override
    public Object get(int index) {
      return Form.box(fractional ? Form.DOUBLE : Form.WHOLE, small[index]);
    }

    @Override
    public int size() {
      return smallCount;
    }
  }
}
