package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;

/** {@code recurse}: depth first, with its own stack. */
final class Recursion extends Relay {
  /** So many objects below the depth limit are watched, in case a shorter way leads to them. */
  private static final int MAX_WATCHED = 1_000;

  private final Run run;
  private final Children children;
  private final boolean includeSelf;
  private final long maxDepth;
  private final Stage.Recurse stage;
  private final List<Object> belowLimit = new ArrayList<>();
  private boolean stopped;
  private Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  Recursion(Binder binder, Stage.Recurse stage) {
    run = binder.run();
    children = new Children(run, binder.bindAll(stage.via()));
    includeSelf = stage.includeSelf();
    this.stage = stage;
    long asked = stage.maxDepth() == null ? run.limit(Budget.MAX_DEPTH) : stage.maxDepth();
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
    stopped = !walkFrom(input);
    return !stopped;
  }

  private boolean walkFrom(@Nullable Object input) {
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
        if (walk.depth() < maxDepth) {
          walk = children.of(child, place, walk);
        } else if (stage.maxDepth() == null) {
          watch(children.of(child, place, walk));
        }
      }
    }
    return true;
  }

  private void watch(Children.Walk cut) {
    for (Object child; belowLimit.size() < MAX_WATCHED && (child = cut.next()) != null; ) {
      if (!seen.contains(Container.identityOf(child))) {
        belowLimit.add(Container.identityOf(child));
      }
    }
  }

  /** A query that wrote no depth expects the whole graph, so it is told if it has not got that. */
  @Override
  public void end() {
    if (!stopped && (belowLimit.size() == MAX_WATCHED || !seen.containsAll(belowLimit))) {
      run.warn(
          Code.BUDGET_EXCEEDED,
          "recurse left objects out: it stopped at depth " + maxDepth + " (maxDepth)",
          run.host().hints().budgetsAdjustable()
              ? "raise budgets.maxDepth to go deeper"
              : "start again from the deepest objects, which have $depth == " + maxDepth,
          stage);
    }
    next.end();
  }

  private boolean isNew(Object item) {
    Object node = item instanceof MapEntry entry ? entry.value() : item;
    Kind kind = run.kind(node);
    if (node == null || !(kind.isComposite() || kind == Kind.MAP)) {
      return true;
    } else if (!seen.add(Container.identityOf(node))) {
      return false;
    }
    run.meter().keep(32);
    return true;
  }

  @Override
  void reset() {
    seen = Collections.newSetFromMap(new IdentityHashMap<>());
    belowLimit.clear();
    stopped = false;
  }
}
