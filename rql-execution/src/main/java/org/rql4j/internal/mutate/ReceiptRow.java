package org.rql4j.internal.mutate;

import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;

/**
 * One assignment on one target: a row of the receipt. Its values are as a query sees them.
 *
 * @param holderLength how much of the path leads to the list, map or object that is written
 * @param write the store that carries it out, which it may share with others
 * @param added whether it adds an entry to a map, or takes that back
 * @param given the value before it was converted
 */
record ReceiptRow(
    Object target,
    @Nullable String ref,
    Object owner,
    String path,
    int holderLength,
    SlotPath location,
    Write write,
    @Nullable Object old,
    boolean added,
    @Nullable Object given,
    @Nullable Object planned) {

  /** Such as {@code total of Order#7}. */
  String label() {
    return ref == null ? path : path + " of " + ref;
  }

  /** As the host's hooks see it. */
  Change.Assignment change(@Nullable Object now) {
    return new Change.Assignment(target, ref, owner, path, old, now);
  }
}
