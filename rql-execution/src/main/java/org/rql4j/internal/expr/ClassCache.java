package org.rql4j.internal.expr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one place in a query has learnt about the classes it has met. */
public final class ClassCache<V> {
  private static final int FIRST_SIZE = 16;

  private @Nullable Class<?> firstType;
  private @Nullable V firstValue;

  /** Open addressing: a class at an even position, its value after it. */
  private @Nullable Object @Nullable [] table;

  private int size;

  @SuppressWarnings("unchecked") // Odd positions hold nothing but values.
  @Nullable V get(Class<?> type) {
    if (type == firstType) {
      return firstValue;
    }
    @Nullable Object[] slots = table;
    return slots == null ? null : (V) slots[slotOf(type, slots) + 1];
  }

  V put(Class<?> type, V value) {
    if (firstType == null) {
      firstType = type;
      firstValue = value;
      return value;
    }
    @Nullable Object[] slots = table;
    if (slots == null || 8 * size > slots.length) {
      table = slots = grown(slots);
    }
    store(type, value, slots);
    size++;
    return value;
  }

  /** The classes met so far. */
  public List<Class<?>> classes() {
    var classes = new ArrayList<Class<?>>();
    if (firstType != null) {
      classes.add(firstType);
    }
    for (int i = 0; table != null && i < table.length; i += 2) {
      if (table[i] instanceof Class<?> type) {
        classes.add(type);
      }
    }
    return classes;
  }

  private static @Nullable Object[] grown(@Nullable Object @Nullable [] old) {
    @Nullable Object[] slots = new Object[old == null ? 2 * FIRST_SIZE : 4 * old.length];
    for (int i = 0; old != null && i < old.length; i += 2) {
      if (old[i] instanceof Class<?> type) {
        store(type, old[i + 1], slots);
      }
    }
    return slots;
  }

  private static void store(Class<?> type, @Nullable Object value, @Nullable Object[] slots) {
    int slot = slotOf(type, slots);
    slots[slot] = type;
    slots[slot + 1] = value;
  }

  private static int slotOf(Class<?> type, @Nullable Object[] slots) {
    int mask = slots.length - 2;
    int slot = type.hashCode() & mask;
    while (slots[slot] != type && slots[slot] != null) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }
}
