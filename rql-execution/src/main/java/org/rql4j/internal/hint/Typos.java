package org.rql4j.internal.hint;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.KeyLookup;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Severity;

/**
 * Finds the name in a change that nothing has: a typing error, or a text without its quotes. A read
 * only warns of it, but it could make a change reach the wrong items or write null.
 */
public final class Typos {
  private static final int MAX_RECORDS = 10_000;

  private final Run run;
  private final Uses uses;
  private final NameChecks names;

  /** Names that the query expects to be absent, or whose absence only makes an alternative fail. */
  private final Set<Segment> optionalKeys = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<Segment> optionalMembers = Collections.newSetFromMap(new IdentityHashMap<>());

  public Typos(Run run, Uses uses, NameChecks names) {
    this.run = run;
    this.uses = uses;
    this.names = names;
  }

  /** The error for the first mistake in a change with these stages; null if there is none. */
  public @Nullable Diagnostic first(List<Stage> stages, boolean hasTargets) {
    uses.expressions.forEach(this::noteExpectedAbsence);
    for (Stage stage : stages) {
      if (hasTargets && stage instanceof Stage.Where where) {
        noteAlternatives(where.predicate());
      }
    }
    Diagnostic member = names.misspelling(hasTargets ? optionalMembers : Set.of());
    if (member != null) {
      return member;
    }
    for (KeyUse use : uses.keys) {
      Map<?, ?> map = use.lookedIn;
      // That no map of an object has some key is an ordinary reason for a filter to find nothing.
      boolean matters = hasTargets || Container.isRecord(map) || isBare(use);
      if (map != null && matters && !optionalKeys.contains(use.segment) && !isKnown(use)) {
        return error(use, use.absentFrom != null ? use.absentFrom : map);
      }
    }
    return null;
  }

  private void noteExpectedAbsence(Expr expr) {
    if (expr instanceof Expr.Call call && call.on() == null && !call.args().isEmpty()) {
      if (call.name().equalsIgnoreCase("coalesce")) {
        for (Expr argument : call.args().subList(0, call.args().size() - 1)) {
          addNames(argument, optionalKeys);
          addNames(argument, optionalMembers);
        }
      } else if (call.name().equalsIgnoreCase("is-null")) {
        addNames(call.args().get(0), optionalKeys);
      }
    } else if (expr instanceof Expr.Operation test
        && (test.operator() == Operator.EQ || test.operator() == Operator.NE)
        && test.args().contains(new Expr.Literal(null))) {
      test.args().forEach(operand -> addNames(operand, optionalKeys));
    }
  }

  /** An absent member makes any test unknown. An absent key is null, which passes some tests. */
  private void noteAlternatives(Expr predicate) {
    var pending = new ArrayDeque<>(List.of(predicate));
    while (!pending.isEmpty()) {
      Expr next = pending.pop();
      if (next instanceof Expr.Operation test
          && (test.operator() == Operator.AND || test.operator() == Operator.OR)) {
        pending.addAll(test.args());
      } else if (next instanceof Expr.Call call && call.name().equalsIgnoreCase("any")) {
        pending.addAll(call.args());
        addNames(call.on(), optionalKeys);
        addNames(call.on(), optionalMembers);
      } else {
        addOperands(next);
        if (next instanceof Expr.Operation test && failsForNull(test)) {
          addNames(test.args().get(0), optionalKeys);
        }
        addNames(next, optionalKeys);
      }
    }
  }

  private void addOperands(Expr test) {
    var pending = new ArrayDeque<>(List.of(test));
    while (!pending.isEmpty()) {
      Expr next = pending.pop();
      addNames(next, optionalMembers);
      if (next instanceof Expr.Operation operation) {
        pending.addAll(operation.args());
      }
    }
  }

  private static boolean failsForNull(Expr.Operation test) {
    if (test.operator() == Operator.NE || test.args().size() != 2) {
      return false;
    }
    Expr other = test.args().get(1);
    return (other instanceof Expr.ListOf list ? list.elements() : List.of(other))
        .stream().allMatch(each -> each instanceof Expr.Literal value && value.value() != null);
  }

  private static void addNames(@Nullable Expr expr, Set<Segment> to) {
    if (expr instanceof Expr.Path path) {
      to.addAll(path.segments());
    }
  }

  private boolean isBare(KeyUse key) {
    return uses.names.stream().anyMatch(use -> use.segment() == key.segment && use.isBare());
  }

  /** Records need not all have the same keys, so one that the filter left out may have it. */
  private boolean isKnown(KeyUse use) {
    if (uses.keys.stream().anyMatch(other -> other.present && other.key.equals(use.key))) {
      return true;
    }
    Object source = run.cursor().streamed();
    if (!isBare(use) || !(source instanceof Collection<?> records)) {
      return false;
    }
    var lookup = new KeyLookup(run);
    return records.stream()
        .limit(MAX_RECORDS)
        .anyMatch(
            each ->
                run.enter(each) instanceof Map<?, ?> map
                    && !(lookup.get(map, use.key) instanceof Missing));
  }

  private Diagnostic error(KeyUse use, Map<?, ?> map) {
    String key = Unparser.quote(use.key);
    String choices = TextHints.forKey(run, use.key, map);
    return new Diagnostic(
        Severity.ERROR,
        Code.UNKNOWN_MEMBER,
        "nothing that was read has the key " + key,
        (choices == null ? "" : choices + "; ")
            + "a text needs its quotes, as in "
            + key
            + "; read a key that is not there yet with has(…), coalesce(…) or `is null`",
        run.spanOf(use.segment));
  }
}
