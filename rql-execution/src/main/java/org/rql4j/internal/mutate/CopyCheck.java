package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.stage.Terminal;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.options.Budget;
import org.rql4j.plan.QueryPlan;
import org.rql4j.plan.Stage;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/**
 * Finds writes that would be lost in a copy. Where a path starts at a map, no getter can be asked
 * twice, so the query is: a container that it does not reach again was made for the first reading.
 */
final class CopyCheck {
  private final QueryPlan plan;
  private final Rereading rereading;

  CopyCheck(QueryPlan plan, Rereading rereading) {
    this.plan = plan;
    this.rereading = rereading;
  }

  /** The first of the sites whose container is a copy; null if all are live. */
  @Nullable Site firstInCopy(Run run, List<Site> written) {
    List<Site> doubtful = written.stream().filter(site -> !isOwned(run, site)).toList();
    if (doubtful.isEmpty()) {
      return null;
    }
    var search = new Search(doubtful);
    long left = run.limit(Budget.TIMEOUT_MS) - (long) run.meter().stats().elapsedMs();
    for (Diagnostic each : rereading.run(unfiltered(), Math.max(1, left), search).diagnostics()) {
      if (each.isError()) {
        throw new RqlException(
            Batch.extended(
                each, "that was in a second reading, which checks that no map is a copy"));
      }
    }
    return doubtful.stream().filter(search::hasMissed).findFirst().orElse(null);
  }

  /** Whether the way to the site passes an object, whose getters have been asked twice. */
  private static boolean isOwned(Run run, Site site) {
    Object container = site.container;
    return container != null
        && (container instanceof VirtualMap<?>.View
            || (site.slot() instanceof MemberSlot && Targets.isObject(run, container))
            || isOwned(run, requireNonNull(site.parent)));
  }

  /** Without the last filters, which need not pick the same items of a running program twice. */
  private QueryPlan unfiltered() {
    var stages = new ArrayList<>(plan.stages());
    while (stages.size() > 1 && onlyPicks(stages.get(stages.size() - 2))) {
      stages.remove(stages.size() - 2);
    }
    return new QueryPlan(plan.source(), stages);
  }

  private static boolean onlyPicks(Stage stage) {
    return stage instanceof Stage.Where
        || stage instanceof Stage.Sort
        || stage instanceof Stage.First
        || stage instanceof Stage.Skip
        || stage instanceof Stage.Distinct;
  }

  /** Takes the place of {@code set} in the second reading, until it has met every container. */
  private static final class Search extends Terminal implements Pipeline.ChangeBinder {
    private final Set<Object> missing = Collections.newSetFromMap(new IdentityHashMap<>());

    /** One site for each way from a map to a container. */
    private final Map<List<Object>, Site> ways = new HashMap<>();

    private @Nullable Run run;
    private @Nullable Object lastStart;

    Search(List<Site> sites) {
      for (Site site : sites) {
        missing.add(containerOf(site));
        var keys = new ArrayList<Object>();
        for (Site on = requireNonNull(site.parent); on.parent != null; on = on.parent) {
          keys.add(on.slot().key());
        }
        ways.putIfAbsent(keys, site);
      }
    }

    boolean hasMissed(Site site) {
      return missing.contains(containerOf(site));
    }

    private static Object containerOf(Site site) {
      return Container.identityOf(requireNonNull(site.container));
    }

    @Override
    public Terminal bind(Pipeline pipeline, Stage stage) {
      run = pipeline.binder().run();
      pipeline.binder().beginStage(StageInput.Role.CHANGE);
      return this;
    }

    @Override
    public boolean accept(@Nullable Object item) {
      Run again = requireNonNull(run);
      Object start = item == null ? null : Paths.startOf(again, item);
      if (start instanceof Map && start != lastStart) {
        lastStart = start;
        for (Site site : ways.values()) {
          again.meter().tick();
          try {
            missing.remove(Container.identityOf(site.location().containerFrom(again, start)));
          } catch (RqlException own) {
            throw own;
          } catch (Throwable otherShape) {
            // This map has nothing at the end of that way.
          }
        }
      }
      return !missing.isEmpty();
    }

    @Override
    public Payload payload() {
      return new Payload.Scalar(null);
    }
  }
}
