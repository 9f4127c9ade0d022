package org.rql4j.internal.stage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Conjunct;
import org.rql4j.internal.expr.Frame;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.expr.Subquery;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.value.EqualityIndex;

/**
 * A subquery. It runs again only when something that it depends on has changed. If it starts by
 * picking items with an {@code ==} against {@code $outer}, the stages before that run once and fill
 * a {@link Lookup}.
 */
final class InnerPipeline extends Subquery {
  private final Pipelines pipelines;
  private final Frame frame;
  private final BoundSource source;
  private final Memo memo;
  private final Collector collector = new Collector();

  /** The stages that the source feeds. */
  private final Chain head;

  /** The stages that the lookup feeds; without a lookup, the same chain. */
  private Chain tail;

  private @Nullable Lookup lookup;
  private @Nullable Memo loaded;
  private @Nullable Feeder feeder;

  /** What the source gave in place of items, if it was missing or an error. */
  private @Nullable Object fault;

  private @Nullable Object value;

  InnerPipeline(Pipelines pipelines, Expr.Subquery expr) {
    super(pipelines.binder.run(), expr);
    this.pipelines = pipelines;
    Binder binder = pipelines.binder;
    Frame around = binder.frame();
    frame = binder.newFrame();
    head = new Chain(pipelines, Long.MAX_VALUE);
    tail = head;
    Binder.Tracked<BoundSource> bound =
        binder.track(
            () ->
                binder.inSourceOf(
                    frame, () -> BoundSource.bindInner(pipelines, expr.plan().source(), false)));
    source = bound.bound();
    Frame holdingSource = around.holding(bound.dependencies());
    int inStages =
        binder
            .track(
                () -> {
                  binder.inStagesOf(frame, () -> bindStages(expr.plan().stages(), holdingSource));
                  return tail;
                })
            .dependencies();
    memo = new Memo(pipelines, around.holding(bound.dependencies() | inStages));
    pipelines.comparesAllPairs |= holdingSource != null && inStages != 0 && lookup == null;
    if (tail.terminal() == null) {
      tail.append(collector);
    }
  }

  private void bindStages(List<Stage> stages, @Nullable Frame holdingSource) {
    boolean mayLookUp = holdingSource != null;
    var tests = new ArrayList<Conjunct>();
    for (int i = 0; i < stages.size(); i++) {
      if (mayLookUp && stages.get(i) instanceof Stage.Where where) {
        StageInput input = pipelines.binder.beginStage(StageInput.Role.FILTER);
        List<Conjunct> own = Conjunct.allOf(pipelines.binder, where.predicate());
        if (input.isIndexed()) {
          mayLookUp = addTests(tests, holdingSource);
          tail.append(new Indexer(input));
          own.forEach(test -> tail.append(new Filter(test.test())));
          mayLookUp &= areIndependent(own);
        } else {
          tests.addAll(own);
        }
      } else {
        mayLookUp &= addTests(tests, holdingSource);
        int position = i;
        mayLookUp &=
            frame.outside(
                    pipelines
                        .binder
                        .track(
                            () -> {
                              tail.add(stages, position);
                              return tail;
                            })
                        .dependencies())
                == 0;
      }
    }
    addTests(tests, holdingSource);
  }

  /**
   * Adds the tests of neighbouring {@code where} stages; tells whether none depends on the outside.
   */
  private boolean addTests(List<Conjunct> tests, @Nullable Frame holdingSource) {
    var keyed = new Lookup(run, tests, frame.itemBit(), null);
    if (keyed.hasKeys()) {
      lookup = keyed;
      loaded = new Memo(pipelines, holdingSource);
      head.append(keyed);
      tail = new Chain(pipelines, Long.MAX_VALUE);
    }
    keyed.rest().forEach(test -> tail.append(new Filter(test)));
    boolean independent = areIndependent(tests);
    tests.clear();
    return independent;
  }

  private boolean areIndependent(List<Conjunct> tests) {
    return tests.stream().allMatch(test -> frame.outside(test.dependencies()) == 0);
  }

  /** Leaves rows of one column as they are, for a pipeline or a join that goes on with them. */
  void keepRows() {
    collector.keepsRows = true;
  }

  @Override
  protected boolean givesList() {
    return tail.terminal() == null;
  }

  @Override
  protected boolean becomeIndex() {
    collector.indexes = givesList() && memo.lasts();
    return collector.indexes;
  }

  @Override
  protected @Nullable EqualityIndex index(@Nullable Object item) {
    return eval(item) instanceof EqualityIndex index ? index : null;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    source.requireUnambiguous(item);
    if (!memo.holds()) {
      run.meter().tick();
      boolean again = frame.runs() > 0;
      frame.enter(item, run.cursor());
      memo.begin();
      value = compute(item, again);
      memo.end();
      frame.leave(run.cursor());
    }
    return value;
  }

  private @Nullable Object compute(@Nullable Object item, boolean again) {
    collector.start();
    if (lookup == null || loaded == null) {
      stream(item, again);
    } else {
      if (!loaded.holds()) {
        loaded.begin();
        lookup.clear();
        stream(item, again);
        loaded.end();
      }
      if (again) {
        tail.reset();
      }
      passMatches(lookup);
    }
    return fault != null
        ? fault
        : tail.terminal() instanceof Reduction last ? last.value() : collector.result();
  }

  private void stream(@Nullable Object item, boolean again) {
    if (again) {
      head.reset();
    }
    if (feeder == null) {
      feeder = new Feeder(run, head.first(), false, pipelines.accelerator);
    }
    fault = source.streamFor(item, feeder, pipelines.binder.needsPlace());
    head.first().end();
  }

  private void passMatches(Lookup matches) {
    Meter meter = run.meter();
    Sink first = tail.first();
    boolean more = true;
    for (int i = 0, found = matches.find(Missing.VALUE); more && i < found; i++) {
      meter.visit();
      run.cursor().place = matches.placeOf(i);
      long mark = meter.mark();
      more = first.accept(matches.found(i));
      meter.dropTo(mark);
    }
    first.end();
  }

  /** Takes the items of a subquery that ends in no aggregate. */
  private final class Collector extends Sink {
    boolean keepsRows;
    boolean indexes;
    private ValueList items = new ValueList();
    private @Nullable EqualityIndex index;

    void start() {
      items = new ValueList();
      index = indexes ? new EqualityIndex(run) : null;
    }

    @Override
    public boolean accept(@Nullable Object item) {
      if (index != null) {
        index.add(Row.unwrap(item));
      } else {
        run.meter().keep(8);
        boolean stays =
            keepsRows
                || (item instanceof Row row
                    && row.joinedItem() != null
                    && !(Row.withoutJoins(row) instanceof Row));
        items.add(stays ? item : Row.unwrap(item));
      }
      return true;
    }

    @Override
    public void end() {}

    Object result() {
      return index != null ? index : items;
    }
  }
}
