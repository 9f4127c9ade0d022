package org.rql4j.internal.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.AggregateKind;
import org.rql4j.internal.run.Articles;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/**
 * Computes one {@code sum}, {@code avg}, {@code min} or {@code max}. It can be reset and reused.
 */
public final class Aggregator extends Accumulator {
  private final Run run;
  private final AggregateKind kind;
  private final boolean adds;
  private final int winningOrder;
  private long count;
  private long skipped;
  private @Nullable Object firstSkipped;

  /** The sum is {@code small + large + exact}; the last two hold what a double would round. */
  private double small;

  private boolean fractional;
  private long large;
  private @Nullable BigDecimal exact;

  /** The extreme so far is {@code small} in this form, or else {@code best}. */
  private int bestForm;

  private @Nullable Object best;

  /** What compares {@code best} directly with others of its class, if anything does. */
  private @Nullable Comparator<Object> direct;

  /** The sum of values that an adapter adds, such as durations or money. */
  private @Nullable Object total;

  private long added;

  public Aggregator(Run run, AggregateKind kind) {
    this.run = run;
    this.kind = kind;
    this.adds = kind == AggregateKind.SUM || kind == AggregateKind.AVG;
    this.winningOrder = kind == AggregateKind.MIN ? -1 : 1;
  }

  public void reset() {
    count = skipped = large = 0;
    small = 0;
    fractional = false;
    exact = null;
    best = firstSkipped = total = null;
    added = 0;
  }

  @Override
  public void add(int form, double number) {
    if (!adds) {
      compete(form, number);
      return;
    }
    count++;
    small += Form.widen(form, number);
    if (form != Form.WHOLE) {
      fractional = true;
    } else if (Math.abs(small) > Form.MAX_WHOLE && !fractional) {
      addLarge((long) small);
      small = 0;
    }
  }

  @Override
  public void add(@Nullable Object operand) {
    Object value = Row.unwrap(operand);
    int form = Form.of(value);
    if (value == null || value instanceof Missing) {
      return;
    } else if (form != Form.BOXED) {
      add(form, ((Number) value).doubleValue());
    } else if (!adds) {
      compete(value);
    } else if (value instanceof Long whole) {
      count++;
      addLarge(whole);
    } else if (value instanceof DecimalLiteral literal) {
      add(Form.DOUBLE, literal.doubleValue());
    } else if (value instanceof BigDecimal || value instanceof BigInteger) {
      count++;
      addExact(Numbers.toDecimal((Number) value));
    } else if (run.model(value).has(Capability.CALCULATE)) {
      addAdapted(value);
    } else {
      skip(value);
    }
  }

  /**
   * Adding a value to itself tells whether it is an amount: two durations add, two dates do not.
   */
  private void addAdapted(Object value) {
    Object sum = Arithmetic.apply(run, Operator.ADD, total == null ? value : total, value);
    if (!(sum instanceof ErrorValue error)) {
      total = total == null ? value : sum;
      added++;
    } else if (total == null) {
      skip(value);
    } else {
      throw cannotAdd(value, error.note());
    }
  }

  private RqlException cannotAdd(@Nullable Object value, @Nullable String reason) {
    return new RqlException(
        Code.TYPE_MISMATCH,
        kind.op()
            + " cannot add "
            + run.typeName(total)
            + " and "
            + run.typeName(value)
            + (reason == null ? "" : ": " + reason),
        "filter or group the values first, so that they are of one kind");
  }

  private void addLarge(long whole) {
    long sum = large + whole;
    if (((large ^ sum) & (whole ^ sum)) < 0) {
      addExact(BigDecimal.valueOf(large));
      sum = whole;
    }
    large = sum;
  }

  private void addExact(BigDecimal number) {
    NumberArithmetic.requireBounded(number);
    exact = exact == null ? number : exact.add(number);
  }

  private void compete(int form, double number) {
    if (count > 0 && form != bestForm) {
      compete(Form.box(form, number));
    } else if (count++ == 0
        || (kind == AggregateKind.MIN ? number < small : number > small)
        || Double.isNaN(small)) {
      bestForm = form;
      small = number;
    }
  }

  private void compete(Object value) {
    Object known = best;
    if (direct != null
        && known != null
        && value.getClass() == known.getClass()
        && bestForm == Form.BOXED) {
      count++;
      if (Integer.signum(direct.compare(value, known)) == winningOrder) {
        best = value;
      }
      return;
    }
    Object rival = count == 0 ? value : extreme();
    int order =
        value instanceof Enum ? enumOrder(value, rival) : Ordering.compare(run, value, rival);
    if (order == Ordering.NONE || (rival instanceof Enum && !(value instanceof Enum))) {
      skip(value);
    } else if (count++ == 0
        || order == winningOrder
        || (bestForm != Form.BOXED && Double.isNaN(small))) {
      best = value;
      bestForm = Form.of(value);
      direct = value instanceof Long ? null : DirectOrder.of(run, value);
      small = bestForm == Form.BOXED ? 0 : ((Number) value).doubleValue();
    }
  }

  /** An enum counts only if an adapter orders it. */
  private int enumOrder(Object entry, @Nullable Object rival) {
    return run.model(entry).has(Capability.COMPARE)
        ? Ordering.compare(run, entry, rival)
        : Ordering.NONE;
  }

  private @Nullable Object extreme() {
    return bestForm == Form.BOXED ? best : Form.box(bestForm, small);
  }

  private void skip(Object value) {
    if (!isReported(value) && skipped++ == 0) {
      firstSkipped = value;
    }
  }

  /** Whether the value is an error that has had its own warning. */
  static boolean isReported(Object value) {
    return value == Intake.SECRET
        || (value instanceof ErrorValue error && error.code() == Code.GETTER_THREW);
  }

  /**
   * Warns, once for each aggregate's name, of values that are not among those that it {@code
   * takes}.
   */
  static void warnOfSkipped(
      Run run, String name, long count, @Nullable Object first, String takes, Object node) {
    if (run.warnings().isFirst(Code.TYPE_MISMATCH, name)) {
      String example =
          first instanceof ErrorValue error
              ? "error(" + error.code().text() + ")"
              : Articles.before(run.typeName(first));
      run.warn(
          Code.TYPE_MISMATCH,
          name + " skipped " + count + " value(s) that it cannot use; the first is " + example,
          run.kind(first) == Kind.LIST
              ? "to aggregate the elements of lists, `get` them first"
              : name
                  + " takes "
                  + takes
                  + (first instanceof String ? "; number(x) reads a number from text" : ""),
          node);
    }
  }

  /** The result. The first aggregate of its kind that skipped values warns, at this plan node. */
  public @Nullable Object result(Object node) {
    if (skipped > 0) {
      warnOfSkipped(
          run,
          kind.op(),
          skipped,
          firstSkipped,
          adds ? "numbers" : "numbers, strings or ordered values",
          node);
    }
    if (total != null && count > 0) {
      throw cannotAdd(count, null);
    } else if (total != null) {
      return kind == AggregateKind.SUM
          ? total
          : Arithmetic.apply(run, Operator.DIVIDE, total, added);
    } else if (kind == AggregateKind.SUM) {
      return sum();
    } else if (count == 0) {
      return null;
    }
    return adds ? NumberArithmetic.apply(Operator.DIVIDE, sum(), count) : extreme();
  }

  private Number sum() {
    Object sum = Form.box(fractional ? Form.DOUBLE : Form.WHOLE, small);
    if (large != 0) {
      sum = NumberArithmetic.apply(Operator.ADD, (Number) sum, large);
    }
    return (Number)
        (exact == null ? sum : NumberArithmetic.apply(Operator.ADD, (Number) sum, exact));
  }
}
