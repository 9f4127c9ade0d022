package org.rql4j.internal.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one place in a query has learnt about the classes it has met. */
public final class ClassCache<V> {
  private static final int FIRST_LENGTH = 64;

  /** Up to this length the table grows until no two classes share a slot. */
  private static final int SPARSE_LENGTH = 512;

  private @Nullable Class<?> firstType;
  private @Nullable V firstValue;

  /** From the second class on: a class at an even position, and its value after it. */
  private @Nullable Object @Nullable [] table;

  private int size;

  /** In a mixed list, a branch that depends on the class would often be mispredicted. */
  @SuppressWarnings("unchecked") // Odd positions hold nothing but values.
  public @Nullable V get(Class<?> type) {
    @Nullable Object[] slots = table;
    if (slots == null) {
      return type == firstType ? firstValue : null;
    }
    int slot = homeOf(type, slots);
    return (V) slots[slots[slot] == type ? slot + 1 : slotOf(type, slots) + 1];
  }

  /** Adds a class that it does not have. */
  public V put(Class<?> type, V value) {
    size++;
    if (firstType == null) {
      firstType = type;
      firstValue = value;
      return value;
    }
    @Nullable Object[] slots = table;
    if (slots == null) {
      slots = new Object[FIRST_LENGTH];
      store(firstType, firstValue, slots);
    }
    while (8 * size > slots.length
        || (slots.length < SPARSE_LENGTH && slots[homeOf(type, slots)] != null)) {
      slots = grown(slots);
    }
    store(type, value, slots);
    table = slots;
    return value;
  }

  /** The classes met so far. */
  public List<Class<?>> classes() {
    if (table == null) {
      return firstType == null ? List.of() : List.of(firstType);
    }
    var classes = new ArrayList<Class<?>>();
    for (int i = 0; i < table.length; i += 2) {
      if (table[i] instanceof Class<?> type) {
        classes.add(type);
      }
    }
    return classes;
  }

  private static @Nullable Object[] grown(@Nullable Object[] old) {
    @Nullable Object[] slots = new Object[2 * old.length];
    for (int i = 0; i < old.length; i += 2) {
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

  private static int homeOf(Class<?> type, @Nullable Object[] slots) {
    return type.hashCode() & (slots.length - 2);
  }

  private static int slotOf(Class<?> type, @Nullable Object[] slots) {
    int slot = homeOf(type, slots);
    while (slots[slot] != type && slots[slot] != null) {
      slot = (slot + 2) & (slots.length - 2);
    }
    return slot;
  }
}
