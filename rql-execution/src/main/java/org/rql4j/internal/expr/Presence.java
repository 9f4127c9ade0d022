package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Truth;

/** {@code has(path)}. */
public final class Presence extends Condition {
  private final Node path;

  Presence(Run run, Expr expr, Node path) {
    super(run, expr);
    this.path = path;
  }

  public Node path() {
    return path;
  }

  @Override
  public int test(@Nullable Object item) {
    Object found;
    if (path instanceof Navigation navigation) {
      found = navigation.find(item);
    } else {
      found = path instanceof ComputedIndex index ? index.find(item) : path.eval(item);
    }
    return of(found);
  }

  /** The {@link Truth}, for an outcome that has not been settled. */
  public static int of(@Nullable Object found) {
    return Truth.of(!(found instanceof Missing));
  }
}
