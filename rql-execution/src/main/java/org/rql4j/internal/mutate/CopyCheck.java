package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.ref.Reachability;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.stage.Terminal;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.Setter;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.internal.value.Lists;
import org.rql4j.options.Budget;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/**
 * Finds changes that would be lost in a copy. A source or getter that copies gives another instance
 * each time, so we run the query again and check that it reaches the same ones.
 */
final class CopyCheck {
  private final Plan plan;
  private final Rereading rereading;

  /** A target, and for {@code set} the node that its path leads to. */
  record Planned(Targets.Target target, @Nullable PathNode node) {}

  CopyCheck(Plan plan, Rereading rereading) {
    this.plan = plan;
    this.rereading = rereading;
  }

  /** The first of the changes that would be made in a copy; null if all are live. */
  @Nullable Planned firstInCopy(Run run, List<Planned> all) {
    var doubtful = new ArrayList<Planned>(all);
    doubtful.removeIf(each -> each.node != null && writesThrough(each.node));
    if (!doubtful.isEmpty()) {
      // Most targets come straight from a source, and are still in their place there.
      Object source = Reachability.startAgain(run);
      doubtful.removeIf(each -> isIn(run, source, each.target));
    }
    if (!doubtful.isEmpty()) {
      reread(run, new Search(run, doubtful, false));
    }
    // The item may be a shallow copy or a view, from which the path leads to something live.
    if (!doubtful.isEmpty() && doubtful.get(0).node != null) {
      reread(run, new Search(run, doubtful, true));
    }
    // A stage that picks at random need not reach a live object twice.
    for (Planned each : doubtful) {
      if (!Reachability.fromSources(
          run, each.node == null ? each.target.item() : startOf(each.node))) {
        return each;
      }
    }
    return null;
  }

  private static boolean isIn(Run run, @Nullable Object source, Targets.Target target) {
    Object start = Container.identityOf(PathWalker.startOf(run, target.item()));
    if (source == null || Container.identityOf(source) == start) {
      return source != null;
    }
    boolean indexed =
        source instanceof Object[] || (source instanceof List && source instanceof RandomAccess);
    Object element = indexed ? Lists.get(run, source, target.position()) : null;
    return element != null && Container.identityOf(element) == start;
  }

  private void reread(Run run, Search search) {
    long left = run.limit(Budget.TIMEOUT_MS) - (long) run.meter().stats().elapsedMs();
    for (Diagnostic each : rereading.run(unfiltered(), Math.max(1, left), search).diagnostics()) {
      if (each.isError()) {
        throw new RqlException(
            Batch.extended(
                each, "this happened when the query was rerun to check that no target is a copy"));
      }
    }
    search.dropReached();
  }

  /** The object or map in which the node lies. */
  private static Object startOf(PathNode node) {
    return node.parent == null
        ? Container.identityOf(requireNonNull(node.seen))
        : startOf(node.parent);
  }

  /** Whether the write passes a facade, which may be new on each read and still lose nothing. */
  private static boolean writesThrough(PathNode node) {
    PathNode parent = requireNonNull(node.parent);
    if (node.container instanceof VirtualMap<?>.View) {
      return true;
    } else if (parent.parent != null) {
      return writesThrough(parent);
    }
    return node.slot() instanceof MemberSlot slot
        && (slot.model.isHandle() || !isKeptInOwner(slot.member));
  }

  /** A facade has its members from an adapter, or has no state of its own to change. */
  private static boolean isKeptInOwner(Member member) {
    Setter setter = member.setter();
    if (member.accessor() != null && setter != null && setter.via() instanceof BiConsumer) {
      return false;
    } else if (member.field() != null || member.accessor() == null) {
      return member.field() != null;
    }
    return hasState(member.owner());
  }

  /** Whether the class has a field that can be assigned, which a facade does not. */
  static boolean hasState(Class<?> owner) {
    try {
      for (Class<?> type = owner; !TypeModels.isJdk(type); type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if ((field.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == 0) {
            return true;
          }
        }
      }
      return false;
    } catch (NoClassDefFoundError absentLibrary) {
      return true;
    }
  }

  /** Without the last filters, which need not pick the same items of a running program twice. */
  private Plan unfiltered() {
    var stages = new ArrayList<>(plan.stages());
    while (stages.size() > 1 && onlyPicks(stages.get(stages.size() - 2))) {
      stages.remove(stages.size() - 2);
    }
    return new Plan(plan.source(), stages);
  }

  private static boolean onlyPicks(Stage stage) {
    return stage instanceof Stage.Where
        || stage instanceof Stage.Sort
        || stage instanceof Stage.First
        || stage instanceof Stage.Skip
        || stage instanceof Stage.Distinct;
  }

  /** Takes the place of the change in the second reading, until it has met all that it seeks. */
  private static final class Search extends Terminal implements Pipeline.ChangeBinder {
    private final Run first;
    private final List<Planned> doubtful;
    private final boolean followsPaths;
    private final Set<Object> missing = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Pipeline pipeline;
    private List<Stage.Assignment> assignments = List.of();

    Search(Run first, List<Planned> doubtful, boolean followsPaths) {
      this.first = first;
      this.doubtful = doubtful;
      this.followsPaths = followsPaths;
      doubtful.forEach(each -> missing.add(sought(each)));
    }

    private Object sought(Planned planned) {
      return Container.identityOf(
          followsPaths
              ? requireNonNull(requireNonNull(planned.node).container)
              : PathWalker.startOf(first, planned.target.item()));
    }

    void dropReached() {
      doubtful.removeIf(each -> !missing.contains(sought(each)));
    }

    @Override
    public Terminal bind(Pipeline again, Stage stage) {
      pipeline = again;
      assignments = stage instanceof Stage.Assign set ? set.assignments() : List.of();
      again.binder().run().cursor().confirming = true;
      again.binder().beginStage(StageInput.Role.CHANGE);
      return this;
    }

    @Override
    public boolean accept(@Nullable Object item) {
      Run run = requireNonNull(pipeline).binder().run();
      if (!followsPaths) {
        for (Object object : JoinedTargets.objectsOf(item)) {
          missing.remove(Container.identityOf(PathWalker.startOf(run, object)));
        }
        return !missing.isEmpty();
      }
      for (Stage.Assignment each : assignments) {
        var start = JoinedTargets.Start.of(item, each.target().segments());
        Object object = start.object();
        if (object != null && Targets.canSet(run, object)) {
          follow(new PathWalker(pipeline, new PathTree(run, 1)), object, start.path());
        }
      }
      return !missing.isEmpty();
    }

    private void follow(PathWalker walker, Object item, List<Segment> path) {
      try {
        for (PathNode node = walker.walk(item, path); node.parent != null; node = node.parent) {
          missing.remove(Container.identityOf(requireNonNull(node.container)));
        }
      } catch (RqlException own) {
        throw own;
      } catch (Throwable otherShape) {
        // This item has nothing at the end of that path.
      }
    }

    @Override
    public Payload payload() {
      return new Payload.Scalar(null);
    }
  }
}
