package org.rql4j.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.hint.KnownTypes;
import org.rql4j.internal.hint.NameChecks;
import org.rql4j.internal.hint.SilentFailures;
import org.rql4j.internal.run.Run;
import org.rql4j.options.Budget;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Field;
import org.rql4j.plan.QueryPlan;
import org.rql4j.plan.Stage;
import org.rql4j.result.Payload;

/** One statement, bound for one run. */
public final class Pipeline {
  private static final int HINT_SAMPLE = 4_000;

  private final Run run;
  private final Binder binder;
  private final Accelerator accelerator;
  private final BoundSource source;
  private final List<Sink> sinks = new ArrayList<>();
  private final Terminal terminal;
  private @Nullable List<String> columns;
  private @Nullable KnownTypes known;
  private boolean streams = true;

  /** Makes the last stage of a plan that ends in {@code set} or {@code call}. */
  public interface ChangeBinder {
    /** Binds the stage. It begins the stage on the binder, and keeps {@code $index} itself. */
    Terminal bind(Pipeline pipeline, Stage stage);
  }

  /** Binds a plan. Nothing is read yet. */
  public Pipeline(
      Binder binder, QueryPlan plan, @Nullable ChangeBinder changes, Accelerator accelerator) {
    this.accelerator = accelerator;
    this.run = binder.run();
    this.binder = binder;
    source = BoundSource.bind(binder, plan.source());
    List<Stage> stages = plan.stages();
    for (int i = 0; i < stages.size(); i++) {
      Stage stage = stages.get(i);
      if (stage.mutates()) {
        sinks.add(requireNonNull(changes).bind(this, stage));
      } else {
        add(stage, stages.subList(i + 1, stages.size()));
      }
    }
    if (sinks.isEmpty() || !(sinks.get(sinks.size() - 1) instanceof Terminal)) {
      sinks.add(new Output(run, columns));
    }
    terminal = (Terminal) sinks.get(sinks.size() - 1);
    for (int i = 0; i < sinks.size() - 1; i++) {
      ((Relay) sinks.get(i)).next = sinks.get(i + 1);
      if (sinks.get(i) instanceof Grouping grouping && binder.uses().mentions("items")) {
        grouping.keepItems();
      }
    }
  }

  private void add(Stage stage, List<Stage> later) {
    boolean filters = stage instanceof Stage.Where || stage instanceof Stage.Sort;
    StageInput input =
        binder.beginStage(filters ? StageInput.Role.FILTER : StageInput.Role.PROJECTION);
    Sink sink = sinkFor(stage, later);
    if (input.isIndexed()) {
      sinks.add(new Indexer(input));
    }
    sinks.add(sink);
  }

  private Sink sinkFor(Stage stage, List<Stage> later) {
    if (stage instanceof Stage.Where where) {
      return new Filter(binder.bind(where.predicate()));
    } else if (stage instanceof Stage.Count) {
      return new Counter();
    } else if (stage instanceof Stage.Select select) {
      var projection = new Projection(binder, select);
      setColumns(projection.columns());
      return projection;
    } else if (stage instanceof Stage.Sort sort) {
      return new Sorter(binder, sort, Demand.of(later, run.limit(Budget.MAX_ROWS)));
    } else if (stage instanceof Stage.First first) {
      streams &= first.n() > 0;
      return new Take(first.n());
    } else if (stage instanceof Stage.Skip skip) {
      return new Skip(skip.n());
    } else if (stage instanceof Stage.Aggregate aggregate) {
      return new Aggregation(binder, aggregate);
    } else if (stage instanceof Stage.GroupBy groupBy) {
      var grouping = new Grouping(binder, groupBy);
      setColumns(grouping.columns());
      if (!groupBy.named()) {
        binder.uses().groupedBy(groupBy.keys().get(0).expr());
      }
      return grouping;
    } else if (stage instanceof Stage.Distinct distinct) {
      Expr key = distinct.key() != null ? distinct.key() : new Expr.Path(null, List.of());
      return new Deduplication(run, binder.bind(key));
    } else if (stage instanceof Stage.Extension extension) {
      return new ExtensionStage(binder, extension);
    }
    columns = null;
    if (stage instanceof Stage.Get get) {
      return new Expansion(run, binder.bind(get.expr()), accelerator);
    }
    return stage instanceof Stage.Recurse recurse
        ? new Recursion(binder, recurse)
        : new Description(run);
  }

  private void setColumns(List<String> names) {
    columns = names;
    binder.addColumns(names);
  }

  static List<String> namesOf(List<Field> fields) {
    var names = new String[fields.size()];
    for (int i = 0; i < names.length; i++) {
      names[i] = fields.get(i).name();
    }
    return List.of(names);
  }

  /** Streams the source through the stages, and adds the warnings that only the end can tell. */
  public Payload run() {
    Sink first = sinks.get(0);
    if (streams) {
      source.streamInto(first, binder.needsPlace(), accelerator);
    }
    first.end();
    Payload payload = terminal.payload();
    if (!binder.uses().allSucceeded()) {
      nameChecks().warn();
    }
    if (run.host().hints().explainsSilence()) {
      new SilentFailures(run).warn(binder.uses());
    }
    return payload;
  }

  public Binder binder() {
    return binder;
  }

  public NameChecks nameChecks() {
    return new NameChecks(run, binder.uses(), knownTypes());
  }

  /** The types that this statement's hints may speak of. */
  public KnownTypes knownTypes() {
    if (known == null) {
      known = new KnownTypes(run, source::roots, HINT_SAMPLE);
    }
    return known;
  }
}
