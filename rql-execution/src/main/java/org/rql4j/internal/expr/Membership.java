package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Truth;

/** {@code value in collection}. */
public final class Membership extends Condition {
  private final Node value;
  private final Node collection;
  private final Containment containment;

  Membership(Run run, Expr expr, Node value, Node collection) {
    super(run, expr);
    this.value = value;
    this.collection = collection;
    containment = new Containment(run, collection, value);
    shortcut = collection instanceof Constant ? shortcut : containment;
    if (collection instanceof Constant constant && constant.value() instanceof ValueList list) {
      shortcut = allAre(String.class, list) ? new Texts(list) : shortcut;
      shortcut = allAre(Long.class, list) ? new Wholes(list) : shortcut;
    }
  }

  private static boolean allAre(Class<?> type, ValueList list) {
    for (Object element : list) {
      if (!type.isInstance(element)) {
        return false;
      }
    }
    return true;
  }

  public Node value() {
    return value;
  }

  @Override
  public int test(@Nullable Object item) {
    Object sought = value.eval(item);
    Object holder = collection.eval(item);
    int truth = shortcut.test(collection instanceof Constant ? sought : holder);
    return truth != Shortcut.NO_ANSWER ? truth : byRule(sought, holder);
  }

  /** The shortcut takes this side, unless it is a {@link Constant}. */
  public Node collection() {
    return collection;
  }

  /** The test, for a value that the shortcut has no answer to. */
  public int byRule(@Nullable Object sought, @Nullable Object holder) {
    met(sought, holder);
    int truth = containment.contains(holder, sought);
    if (sought instanceof Enum<?> entry && collection instanceof Constant) {
      shortcut = EnumMemo.adding(shortcut, entry, truth);
    }
    return truth;
  }

  private static final class Texts extends Shortcut {
    private final HashSet<@Nullable Object> texts;

    Texts(ValueList list) {
      texts = new HashSet<>(list);
    }

    @Override
    public int test(@Nullable Object value) {
      return value instanceof String text ? Truth.of(texts.contains(text)) : NO_ANSWER;
    }
  }

  private static final class Wholes extends Shortcut {
    private static final int FEW = 8;

    private final long[] sorted;

    Wholes(ValueList list) {
      sorted = new long[list.size()];
      for (int i = 0; i < sorted.length; i++) {
        sorted[i] = (Long) requireNonNull(list.get(i));
      }
      Arrays.sort(sorted);
    }

    @Override
    public int test(@Nullable Object value) {
      return value != null && Numbers.isLong(value)
          ? Truth.of(holds(((Number) value).longValue()))
          : NO_ANSWER;
    }

    private boolean holds(long sought) {
      if (sorted.length > FEW) {
        return Arrays.binarySearch(sorted, sought) >= 0;
      }
      // A search would mispredict its branches.
      boolean found = false;
      for (long each : sorted) {
        found |= each == sought;
      }
      return found;
    }
  }
}
