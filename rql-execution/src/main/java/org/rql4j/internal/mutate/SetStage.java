package org.rql4j.internal.mutate;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.Coercion;
import org.rql4j.internal.coerce.ConversionException;
import org.rql4j.internal.coerce.Erasure;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.ref.References;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.type.Generics;
import org.rql4j.result.Code;

/** Plans a {@code set}: it resolves, evaluates, converts and validates, and writes nothing. */
final class SetStage extends ChangeStage {
  private final Stage.Assign stage;
  private final Clause[] clauses;
  private final Permissions permissions;
  private final CopyCheck copies;
  private final JoinedTargets<Clause> joined;
  private final List<ReceiptRow> rows = new ArrayList<>();
  private final List<Pending> pending = new ArrayList<>();

  /** One {@code path = value}. The {@code steps} leave out the name of a join. */
  private record Clause(
      Stage.Assignment assignment, List<Segment> steps, String path, String lastStep, Node value) {
    Clause from(List<Segment> rest) {
      return rest.size() == steps.size()
          ? this
          : new Clause(assignment, rest, Unparser.of(new Expr.Path(null, rest)), lastStep, value);
    }
  }

  /** A node to write at, and the first assignment that led to it. */
  private record Pending(PathNode node, Targets.Target target, Clause clause, ReceiptRow first) {}

  SetStage(Pipeline pipeline, Stage.Assign stage, CopyCheck copies) {
    super(pipeline, stage);
    this.stage = stage;
    this.copies = copies;
    this.joined = new JoinedTargets<>(run, targets);
    this.permissions = new Permissions(run);
    this.clauses = new Clause[stage.assignments().size()];
    for (int i = 0; i < clauses.length; i++) {
      Stage.Assignment each = stage.assignments().get(i);
      List<Segment> steps = each.target().segments();
      String last = Binder.routeOf(steps.subList(Math.max(0, steps.size() - 1), steps.size()));
      clauses[i] =
          new Clause(
              each, steps, Unparser.of(each.target()), last, pipeline.binder().bind(each.value()));
    }
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (item == null || !JoinedTargets.isJoined(item)) {
      requireLiveKind(item);
      return targets.add(item);
    }
    Targets.Target row = targets.arrive(item);
    boolean more = true;
    for (Clause clause : clauses) {
      var start = JoinedTargets.Start.of(item, clause.steps);
      if (start.path().isEmpty() && !clause.steps.isEmpty()) {
        throw run.failure(
            Code.READONLY_MEMBER,
            "'" + clause.path + "' is the name of a join, and no member",
            "set a member of the match, as in `set " + clause.path + ".name = …`",
            clause.assignment.target());
      } else if (start.object() != null) {
        requireLiveKind(start.object());
        Clause own = clause.from(start.path());
        more &= joined.add(start.object(), own.path, own, row);
      }
    }
    return more;
  }

  private void requireLiveKind(@Nullable Object item) {
    if (item != null && !Targets.canSet(run, item)) {
      throw run.failure(
          Code.INVALID_PLAN,
          "set changes objects and map entries, but got "
              + MessageText.value(run, item)
              + ", which is only a copy",
          item instanceof Row
              ? "leave out select and group-by, so that the objects themselves reach set"
              : "set it through the object that holds it, as in `… | set position.x = 1`",
          stage);
    }
  }

  @Override
  String noun() {
    return "objects";
  }

  @Override
  Batch plan(List<Targets.Target> all) {
    var errors = new SetErrors(pipeline, all);
    var walker = new PathWalker(pipeline, new PathTree(run, all.size()));
    for (Targets.Target target : all) {
      targets.enter(target);
      Object item = target.item();
      String ref = item instanceof MapEntry ? null : refOf(item);
      Collection<List<JoinedTargets.Arrival<Clause>>> matches = joined.of(item);
      for (List<JoinedTargets.Arrival<Clause>> arrivals : matches) {
        Clause clause = arrivals.get(0).change();
        try {
          assign(walker, target, ref, clause, arrivals);
        } catch (Throwable thrown) {
          throw errors.of(thrown, clause.assignment, labelOf(item, ref));
        }
      }
      for (int i = 0; matches.isEmpty() && i < clauses.length; i++) {
        try {
          assign(walker, target, ref, clauses[i], List.of());
        } catch (Throwable thrown) {
          throw errors.of(thrown, clauses[i].assignment, labelOf(item, ref));
        }
      }
    }
    var writes = new ArrayList<Write>(pending.size());
    var values = new NewValues(run);
    for (Pending each : pending) {
      try {
        each.first.write().setValue(values.valueOf(each.node));
        writes.add(each.first.write());
      } catch (Throwable thrown) {
        throw errors.of(thrown, each.clause.assignment, each.first.ref());
      }
    }
    requireLive(errors);
    requireNotReplaced(errors);
    return new SetBatch(rows, writes);
  }

  private @Nullable String labelOf(Object item, @Nullable String ref) {
    return ref == null && item instanceof MapEntry entry
        ? "the entry " + MessageText.key(run, entry.key())
        : ref;
  }

  private void requireLive(SetErrors errors) {
    CopyCheck.Planned lost =
        copies.firstInCopy(
            run,
            pending.stream().map(each -> new CopyCheck.Planned(each.target, each.node)).toList());
    for (Pending each : pending) {
      if (lost != null && each.node == lost.node()) {
        var copy =
            new PlanningError(
                Code.INVALID_PLAN,
                (Targets.isObject(run, each.target.item()) ? "the object" : "the map")
                    + " is a copy that is made anew on each read, so the write would be lost",
                "start at the object that holds it, as in `… | set member.name = …` or `… | get member | set value = …`; a source or getter has to give the instance itself");
        throw errors.of(copy, each.clause.assignment, each.first.ref());
      }
    }
  }

  /** A copy is made from the old state, so it would miss a write into the object it replaces. */
  private void requireNotReplaced(SetErrors errors) {
    Set<Object> replaced = Collections.newSetFromMap(new IdentityHashMap<>(0));
    for (ReceiptRow row : rows) {
      if (row.location().slot instanceof MemberSlot slot
          && slot.rebuildsOwner
          && row.location() != row.write().location()) {
        replaced.add(row.location().containerOrNull(run));
      }
    }
    for (Pending each : pending) {
      if (replaced.contains(each.node.container)) {
        var both =
            new ConversionException(
                "its owner is replaced by a changed copy too; use two statements");
        throw errors.of(both, each.clause.assignment, each.first.ref());
      }
    }
  }

  private void assign(
      PathWalker walker,
      Targets.Target target,
      @Nullable String itemRef,
      Clause clause,
      List<JoinedTargets.Arrival<Clause>> arrivals)
      throws Throwable {
    Object item = target.item();
    PathNode node = walker.walk(item, clause.steps);
    permissions.check(node);
    Snapshot old = node.snapshot(run);
    SlotPath location = node.location();
    Object given =
        arrivals.isEmpty()
            ? clause.value.eval(item)
            : joined.agreed(arrivals, (each, row) -> each.value.eval(row));
    Object owner = walker.owner();
    Object replaced = old.model() == node.raw ? node.seen : run.enter(old.model());
    Object converted =
        Coercion.of(run)
            .toStore(given, typeOf(node, given), replaced, owner instanceof Map ? null : owner);
    Object planned = location.see(run, node.container, converted);
    permissions.checkValue(planned);
    NewValues.validate(node, converted);

    PathNode live = node.assign(converted);
    boolean first = live.write == null;
    Write write = live.write != null ? live.write : new Write(live.location(), live.snapshot(run));
    live.write = write;
    String route = walker.entryRoute();
    String path = route == null ? clause.path : route.substring(route.startsWith(".") ? 1 : 0);
    var row =
        new ReceiptRow(
            walker.target(),
            route == null ? itemRef : refOf(owner),
            owner,
            path,
            Math.max(0, path.length() - clause.lastStep.length()),
            location,
            write,
            old.copy() == node.raw ? node.seen : location.see(run, node.container, old.copy()),
            node.raw == Slot.ABSENT,
            given,
            planned);
    rows.add(row);
    run.meter().keep(256);
    if (first) {
      pending.add(new Pending(live, target, clause, row));
    }
  }

  /** A value of another type than the erased one would fail in the host, later. */
  private Type typeOf(PathNode node, @Nullable Object given) {
    Type type = node.slot().type();
    if (given == null || !(node.slot() instanceof MemberSlot slot && slot.erased)) {
      return type;
    } else if (node.raw == null) {
      throw new ConversionException(
          "its type is a parameter of "
              + slot.model.name()
              + ", and neither a value nor a declaration tells which; set it through the member that holds the "
              + slot.model.name());
    }
    Class<?> family = Erasure.familyOf(run, node.raw);
    return Generics.raw(type).isAssignableFrom(family) ? family : type;
  }

  private @Nullable String refOf(Object target) {
    return Targets.isObject(run, target) ? References.show(run, target) : null;
  }
}
