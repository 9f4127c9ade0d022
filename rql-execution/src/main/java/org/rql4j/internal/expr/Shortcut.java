package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.value.Truth;

/**
 * A test against a literal, cut down to one kind of value. It visits nothing and throws nothing, so
 * a compiled loop can take it in whole.
 */
public abstract class Shortcut {
  /** The value is not of that kind, and the full rule has to decide. */
  public static final int NO_ANSWER = -1;

  static final Shortcut NONE = new None();

  Shortcut() {}

  /** A {@link Truth}, or {@link #NO_ANSWER}. */
  public abstract int test(@Nullable Object value);

  private static final class None extends Shortcut {
    @Override
    public int test(@Nullable Object value) {
      return NO_ANSWER;
    }
  }
}
