package org.rql4j.internal.run;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The steps from a source to an object, or to something above it. It holds no object of the host's,
 * and is only a guess once the host has moved on. Immutable.
 *
 * <p>The first step is the name of the source. Each other is the name of a member, the {@link
 * Integer} position of an element or entry, a {@link Key} or a {@link Side}.
 */
public final class Trail {
  /** A longer trail stops here, above its object, as an engine keeps thousands of them. */
  private static final int MAX_LENGTH = 64;

  private final @Nullable Trail before;
  private final Object step;
  private final int length;

  /** The step from a map to its value for a key. */
  public record Key(Object key) {}

  /** The step from an entry to one of its halves. */
  public enum Side {
    KEY,
    VALUE
  }

  private Trail(@Nullable Trail before, Object step) {
    this.before = before;
    this.step = step;
    this.length = before == null ? 1 : before.length + 1;
  }

  public static Trail from(String source) {
    return new Trail(null, source);
  }

  public Trail then(Object next) {
    return length == MAX_LENGTH ? this : new Trail(this, next);
  }

  /** From an entry on to its value; by key where possible, which is quick and outlasts a move. */
  public Trail toValueOf(@Nullable Object key) {
    boolean plain = key instanceof String || key instanceof Long || key instanceof Integer;
    return key != null && plain && step instanceof Integer && length < MAX_LENGTH
        ? new Trail(before, new Key(key))
        : then(Side.VALUE);
  }

  /** Whether both end in the same list or map, or this one ends right in a source. */
  public boolean isBeside(Trail other) {
    return before == null
        || before.before == null
        || (length == other.length && other.startsWith(before));
  }

  public boolean startsWith(Trail start) {
    return length >= start.length && steps().subList(0, start.length).equals(start.steps());
  }

  /** Such as {@code orders[0].lines[2]}. A key reads as {@code […]}, as it may be a secret. */
  public String route() {
    String last =
        step instanceof Integer
            ? "[" + step + "]"
            : step instanceof Key
                ? "[…]"
                : "." + (step instanceof Side side ? side.name().toLowerCase(Locale.ROOT) : step);
    return before == null ? step.toString() : before.route() + last;
  }

  public List<Object> steps() {
    var steps = new Object[length];
    for (Trail trail = this; trail != null; trail = trail.before) {
      steps[trail.length - 1] = trail.step;
    }
    return List.of(steps);
  }
}
