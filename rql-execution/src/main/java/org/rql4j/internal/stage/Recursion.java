package org.rql4j.internal.stage;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.options.Budget;
import org.rql4j.plan.Stage;
import org.rql4j.result.Code;

/** {@code recurse}: depth first, with its own stack. */
final class Recursion extends Relay {
  private static final long DEFAULT_DEPTH = 8;

  private final Run run;
  private final Children children;
  private final boolean includeSelf;
  private final long maxDepth;
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  Recursion(Binder binder, Stage.Recurse stage) {
    run = binder.run();
    children = new Children(run, binder.bindAll(stage.via()));
    includeSelf = stage.includeSelf();
    long asked = stage.maxDepth() == null ? DEFAULT_DEPTH : stage.maxDepth();
    maxDepth = Math.min(asked, run.limit(Budget.MAX_DEPTH));
    if (asked > maxDepth) {
      run.warn(
          Code.BUDGET_EXCEEDED,
          "max-depth " + asked + " was lowered to " + maxDepth + " (maxDepth)",
          run.host().hints().budgetsAdjustable() ? "raise budgets.maxDepth to go deeper" : null,
          stage);
    }
  }

  @Override
  public boolean accept(@Nullable Object input) {
    Object start = Row.unwrap(input);
    if (start == null || start instanceof Missing || !isNew(start)) {
      return true;
    }
    Cursor cursor = run.cursor();
    Place place = cursor.place == null ? null : cursor.place.atDepth(0);
    cursor.place = place;
    if (includeSelf && !next.accept(start)) {
      return false;
    }
    Children.Walk walk = children.of(start, place, null);
    while (walk != null) {
      Object child = walk.next();
      if (child == null) {
        walk = walk.parent();
      } else if (isNew(child)) {
        run.meter().visit();
        place = walk.placeOfLast();
        cursor.place = place;
        if (!passOn(run.meter(), child)) {
          return false;
        }
        walk = walk.depth() < maxDepth ? children.of(child, place, walk) : walk;
      }
    }
    return true;
  }

  private boolean isNew(Object item) {
    Object node = item instanceof MapEntry entry ? entry.value() : item;
    Kind kind = run.kind(node);
    if (node == null || !(kind.isComposite() || kind == Kind.MAP)) {
      return true;
    } else if (!seen.add(node)) {
      return false;
    }
    run.meter().keep(32);
    return true;
  }
}
