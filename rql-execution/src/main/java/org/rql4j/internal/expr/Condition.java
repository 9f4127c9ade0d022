package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.hint.TestUse;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Truth;

/** An expression that is true, false or unknown. */
public abstract class Condition extends Node {
  /** Set only where the caller wants to hear of tests that can never hold. */
  @Nullable TestUse watcher;

  /** What is tried first, where one side is a literal. It may change with the values met. */
  Shortcut shortcut = Shortcut.NONE;

  Condition(Run run, Expr expr) {
    super(run, expr);
  }

  public final Shortcut shortcut() {
    return shortcut;
  }

  /** Notes operands that have left the fast paths, which is where all unfit ones go. */
  final void met(@Nullable Object left, @Nullable Object right) {
    if (watcher != null) {
      watcher.met(left, right);
    }
  }

  @Override
  public abstract int test(@Nullable Object item);

  @Override
  public final Object eval(@Nullable Object item) {
    return Truth.box(test(item));
  }
}
