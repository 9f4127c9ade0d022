package org.rql4j.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.hint.KnownTypes;
import org.rql4j.internal.hint.NameChecks;
import org.rql4j.internal.hint.SilentFailures;
import org.rql4j.internal.hint.SourceNames;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/** One statement, bound for one run. */
public final class Pipeline {
  private static final int HINT_SAMPLE = 4_000;

  private final Run run;
  private final Binder binder;
  private final Plan plan;
  private final Pipelines pipelines;
  private final BoundSource source;
  private final Chain chain;
  private @Nullable KnownTypes known;

  /** Makes the last stage of a plan that ends in {@code set} or {@code call}. */
  public interface ChangeBinder {
    /** Binds the stage. It begins the stage on the binder, and keeps {@code $index} itself. */
    Terminal bind(Pipeline pipeline, Stage stage);
  }

  /** Binds a plan. Nothing is read yet. */
  public Pipeline(
      Binder binder, Plan plan, @Nullable ChangeBinder changes, Accelerator accelerator) {
    this.run = binder.run();
    this.binder = binder;
    this.plan = plan;
    pipelines = new Pipelines(binder, accelerator);
    binder.bindSubqueriesWith(pipelines);
    source = BoundSource.bind(binder, plan.source());
    source.sharedBy(pipelines);
    chain = new Chain(pipelines, run.limit(Budget.MAX_ROWS));
    List<Stage> stages = plan.stages();
    for (int i = 0; i < stages.size(); i++) {
      if (stages.get(i).mutates()) {
        chain.append(requireNonNull(changes).bind(this, stages.get(i)));
      } else {
        chain.add(stages, i);
      }
    }
    if (chain.terminal() == null) {
      chain.append(chain.newOutput());
    }
    for (Grouping grouping : pipelines.groupings) {
      if (binder.uses().mentions("items")) {
        grouping.keepItems();
      }
    }
    run.meter().setRemedy(remedy());
  }

  /** What to advise if the statement runs out of visits or time. */
  private String remedy() {
    if (pipelines.comparesAllPairs) {
      return "a join or a subquery compares every pair of items, unless its condition is an == between the two sides, alone or joined by `and`";
    }
    for (Stage stage : plan.stages()) {
      if (stage.terminal()
          || stage instanceof Stage.Sort
          || stage instanceof Stage.GroupBy
          || stage instanceof Stage.First) {
        // Stopping early would change the answer, or has been asked for already.
        return "start from a narrower source, or put the cheapest and strictest `where` first";
      }
    }
    return "start from a narrower source, or stop early with `first n`";
  }

  /** Streams the source through the stages, and adds the warnings that only the end can tell. */
  public Payload run() {
    Sink first = chain.first();
    if (chain.streams()) {
      source.streamInto(first, binder.needsPlace(), pipelines.accelerator);
    }
    try {
      first.end();
    } catch (RqlException e) {
      // A change is planned as the stream ends, and fails on such a name with a less helpful error.
      if (e.diagnostic().code() == Code.UNKNOWN_MEMBER
          || e.diagnostic().code() == Code.COERCION_FAILED) {
        checkSourceNames();
      }
      throw e;
    }
    Payload payload = requireNonNull(chain.terminal()).payload();
    checkSourceNames();
    if (!binder.uses().allSucceeded()) {
      nameChecks().warn();
    }
    if (run.host().hints().schemaTool() != null) {
      new SilentFailures(run).warn(binder.uses());
    }
    return payload;
  }

  private void checkSourceNames() {
    // Linking the method reference would slow down the first query of a JVM.
    if (SourceNames.hasSuspects(binder.uses())) {
      SourceNames.check(run, plan, binder.uses(), this::nameChecks);
    }
  }

  public Binder binder() {
    return binder;
  }

  public Plan plan() {
    return plan;
  }

  public NameChecks nameChecks() {
    if (pipelines.sources.size() > 1 && pipelines.sources.stream().anyMatch(BoundSource::isBlind)) {
      binder.uses().noteBlindSource();
    }
    return new NameChecks(run, binder.uses(), knownTypes());
  }

  /** The types that this statement's hints may speak of. */
  public KnownTypes knownTypes() {
    if (known == null) {
      known = new KnownTypes(run, this::roots, HINT_SAMPLE);
    }
    return known;
  }

  private List<@Nullable Object> roots() {
    var roots = new ArrayList<@Nullable Object>();
    pipelines.sources.forEach(each -> roots.addAll(each.roots()));
    return roots;
  }
}
