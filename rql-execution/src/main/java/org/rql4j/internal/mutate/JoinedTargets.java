package org.rql4j.internal.mutate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Keys;
import org.rql4j.internal.value.Truth;
import org.rql4j.result.Code;

/**
 * The objects that a change reaches after a {@code join}. An object may arrive once for each of its
 * matches, but is changed only once, so all its arrivals have to agree.
 *
 * @param <C> what is done to an object: an assignment, or the call
 */
final class JoinedTargets<C> {
  private final Run run;
  private final Targets targets;
  private final IdentityHashMap<Object, Map<String, List<Arrival<C>>>> byObject =
      new IdentityHashMap<>();

  /** The {@code row} is a joined item, with its place in the stream. */
  record Arrival<C>(C change, Targets.Target row) {}

  JoinedTargets(Run run, Targets targets) {
    this.run = run;
    this.targets = targets;
  }

  static boolean isJoined(@Nullable Object item) {
    return item instanceof Row row && row.joinedItem() != null;
  }

  /** The part of a joined item that holds the match of this name; null if no join gave the name. */
  private static @Nullable Row named(@Nullable Object item, String name) {
    for (Object part = item;
        part instanceof Row row && row.joinedItem() != null;
        part = row.joinedItem()) {
      if (row.indexOf(name) >= 0) {
        return row;
      }
    }
    return null;
  }

  /** The item and each of its matches. */
  static List<Object> objectsOf(@Nullable Object item) {
    var objects = new ArrayList<Object>();
    Object part = item;
    for (; part instanceof Row row && row.joinedItem() != null; part = row.joinedItem()) {
      objects.addAll(objectsOf(row.cell(0)));
    }
    if (part != null) {
      objects.add(part);
    }
    return objects;
  }

  /** The object at which a path starts, and the rest of the path. It is null after a left join. */
  record Start(@Nullable Object object, List<Segment> path) {
    static Start of(@Nullable Object item, List<Segment> path) {
      Row join =
          !path.isEmpty() && path.get(0) instanceof Segment.Member first
              ? named(item, first.name())
              : null;
      return join == null
          ? new Start(Row.withoutJoins(item), path)
          : new Start(Row.withoutJoins(join.cell(0)), path.subList(1, path.size()));
    }
  }

  /**
   * Notes that a row changes an object; false once there is no point in counting further.
   *
   * @param what the same for the changes that have to agree
   */
  boolean add(Object object, String what, C change, Targets.Target row) {
    Object identity = Container.identityOf(object);
    var changes = byObject.get(identity);
    boolean more = true;
    if (changes == null) {
      changes = new LinkedHashMap<>();
      byObject.put(identity, changes);
      more = targets.take(object, row.index());
    }
    run.meter().keep(96);
    changes.computeIfAbsent(what, first -> new ArrayList<>()).add(new Arrival<>(change, row));
    return more;
  }

  /** The arrivals for each change to the object; none if it came through no join. */
  Collection<List<Arrival<C>>> of(Object object) {
    return byObject.isEmpty()
        ? List.of()
        : byObject.getOrDefault(Container.identityOf(object), Map.of()).values();
  }

  /** The value that all the arrivals give. It throws a {@link PlanningError} if they differ. */
  @Nullable Object agreed(
      List<Arrival<C>> arrivals, BiFunction<C, Object, @Nullable Object> evaluation) {
    Object agreed = null;
    for (int i = 0; i < arrivals.size(); i++) {
      Arrival<C> each = arrivals.get(i);
      targets.enter(each.row);
      long mark = run.meter().mark();
      Object value = evaluation.apply(each.change, each.row.item());
      if (i == 0) {
        agreed = value;
        continue;
      }
      if (Equality.equal(run, agreed, value) != Truth.TRUE
          && !Keys.of(run, agreed).equals(Keys.of(run, value))) {
        throw new PlanningError(
            Code.INVALID_VALUE,
            "its matches in the join give different values, such as "
                + MessageText.value(run, agreed)
                + " and "
                + MessageText.value(run, value),
            "keep one match with where or distinct, or aggregate the matches in a subquery, as in `(orders | where customerId == $outer.id | sum total)`");
      }
      run.meter().dropTo(mark);
    }
    return agreed;
  }
}
