package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.plan.AggregateKind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;

/** Stages that are bound one after another, and then feed any sink. */
final class Chain {
  private final Pipelines pipelines;
  private final Binder binder;
  private final Run run;
  private final long maxRows;
  private final List<Sink> sinks = new ArrayList<>();
  private @Nullable List<String> columns;
  private boolean openColumns;
  private boolean streams = true;

  /** No more than {@code maxRows} of the items at its end will be looked at. */
  Chain(Pipelines pipelines, long maxRows) {
    this.pipelines = pipelines;
    this.binder = pipelines.binder;
    this.run = binder.run();
    this.maxRows = maxRows;
  }

  /** Binds the stage at this position, which is neither {@code set} nor {@code call}. */
  void add(List<Stage> stages, int position) {
    Stage stage = stages.get(position);
    boolean filters = stage instanceof Stage.Where || stage instanceof Stage.Sort;
    StageInput input =
        binder.beginStage(filters ? StageInput.Role.FILTER : StageInput.Role.PROJECTION);
    Sink sink = stage.accept(new Sinks(stages.subList(position + 1, stages.size())));
    if (input.isIndexed()) {
      append(new Indexer(input));
    }
    append(sink);
  }

  /** Has the stages so far feed this sink. */
  void append(Sink sink) {
    if (!sinks.isEmpty()) {
      ((Relay) sinks.get(sinks.size() - 1)).next = sink;
    }
    sinks.add(sink);
  }

  Sink first() {
    return sinks.get(0);
  }

  /** The last stage, if the chain ends in one that has a result of its own. */
  @Nullable Terminal terminal() {
    return !sinks.isEmpty() && sinks.get(sinks.size() - 1) instanceof Terminal last ? last : null;
  }

  /** What shows the items that leave the chain. */
  Terminal newOutput() {
    return openColumns && columns != null ? new OpenOutput(run, columns) : new Output(run, columns);
  }

  /** False if {@code first 0} makes reading the source needless. */
  boolean streams() {
    return streams;
  }

  /** Makes the stages ready for another run. */
  void reset() {
    for (int i = 0; i < sinks.size(); i++) {
      if (sinks.get(i) instanceof Relay relay) {
        relay.reset();
      } else if (sinks.get(i) instanceof Reduction reduction) {
        reduction.reset();
      }
    }
  }

  static List<String> namesOf(List<Field> fields) {
    var names = new String[fields.size()];
    for (int i = 0; i < names.length; i++) {
      names[i] = fields.get(i).name();
    }
    return List.of(names);
  }

  private void setColumns(List<String> names, boolean open) {
    columns = names;
    openColumns = open;
    binder.addColumns(names);
  }

  /** Makes the sink for one stage. */
  private final class Sinks implements Stage.Visitor<Sink> {
    private final List<Stage> later;

    Sinks(List<Stage> later) {
      this.later = later;
    }

    @Override
    public Sink where(Stage.Where stage) {
      return new Filter(binder.bind(stage.predicate()));
    }

    @Override
    public Sink select(Stage.Select stage) {
      if (stage.all()) {
        var projection = new FullProjection(binder, stage);
        setColumns(namesOf(stage.fields()), true);
        return projection;
      }
      var projection = new Projection(binder, stage);
      setColumns(projection.columns(), false);
      return projection;
    }

    @Override
    public Sink sort(Stage.Sort stage) {
      return new Sorter(binder, stage, Demand.of(later, maxRows));
    }

    @Override
    public Sink first(Stage.First stage) {
      streams &= stage.n() > 0;
      return new Take(stage.n());
    }

    @Override
    public Sink skip(Stage.Skip stage) {
      return new Skip(stage.n());
    }

    @Override
    public Sink count(Stage.Count stage) {
      return new Counter(run, stage);
    }

    @Override
    public Sink describe(Stage.Describe stage) {
      return new Description(run);
    }

    @Override
    public Sink get(Stage.Get stage) {
      columns = null;
      return new Expansion(run, binder.bind(stage.expr()), pipelines.accelerator);
    }

    @Override
    public Sink aggregate(Stage.Aggregate stage) {
      return stage.kind() == AggregateKind.MEDIAN
          ? new RankSelection(binder, stage, stage.expr(), null)
          : new Aggregation(binder, stage);
    }

    @Override
    public Sink percentile(Stage.Percentile stage) {
      return new RankSelection(binder, stage, stage.expr(), stage.rank());
    }

    @Override
    public Sink distinct(Stage.Distinct stage) {
      return new Deduplication(
          run, binder.bind(stage.key() != null ? stage.key() : new Expr.Path(null, List.of())));
    }

    @Override
    public Sink groupBy(Stage.GroupBy stage) {
      var grouping = new Grouping(binder, stage);
      setColumns(grouping.columns(), false);
      pipelines.groupings.add(grouping);
      if (!stage.named()) {
        binder.uses().groupedBy(stage.keys().get(0).expr());
      }
      return grouping;
    }

    @Override
    public Sink recurse(Stage.Recurse stage) {
      columns = null;
      return new Recursion(binder, stage);
    }

    @Override
    public Sink join(Stage.Join stage) {
      return new Joining(pipelines, stage);
    }

    @Override
    public Sink assign(Stage.Assign stage) {
      throw notHere(stage);
    }

    @Override
    public Sink invoke(Stage.Invoke stage) {
      throw notHere(stage);
    }

    @Override
    public Sink extension(Stage.Extension stage) {
      return new ExtensionStage(binder, stage);
    }

    private IllegalArgumentException notHere(Stage stage) {
      return new IllegalArgumentException(
          stage.op() + " is bound by the statement's change binder");
    }
  }
}
