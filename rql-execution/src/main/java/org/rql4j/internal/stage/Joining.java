package org.rql4j.internal.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Candidate;
import org.rql4j.internal.expr.NameProbe;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** {@code join}. */
final class Joining extends Relay {
  private final Run run;
  private final Meter meter;
  private final Stage.Join stage;
  private final List<String> name;
  private final NameProbe hidden;
  private final BoundSource source;
  private final Candidate candidate;
  private final Lookup lookup;
  private final Feeder feeder;
  private final Memo memo;

  Joining(Pipelines pipelines, Stage.Join stage) {
    Binder binder = pipelines.binder;
    this.run = binder.run();
    this.meter = run.meter();
    this.stage = stage;
    name = List.of(stage.name());
    hidden = binder.probeFor(stage.name());
    Binder.Tracked<BoundSource> bound =
        binder.track(() -> BoundSource.bindInner(pipelines, stage.source(), true));
    source = bound.bound();
    memo = new Memo(pipelines, binder.frame().holding(bound.dependencies()));
    candidate = new Candidate(run, stage);
    // A table that is made anew for each item would cost more than it saves.
    int heldBit = memo.lasts() ? binder.frame().candidateBit() : 0;
    lookup = new Lookup(run, binder.bindOn(candidate, stage.condition()), heldBit, candidate);
    feeder = new Feeder(run, lookup, false, pipelines.accelerator);
    pipelines.comparesAllPairs |= memo.lasts() && !lookup.hasKeys();
    binder.addColumns(name);
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (item == null) {
      return true;
    } else if (hidden.isOn(item)) {
      throw hides(item);
    }
    source.requireUnambiguous(item);
    if (!memo.holds()) {
      load(item);
    }
    boolean matched = false;
    Place place = run.cursor().place;
    for (int i = 0, found = lookup.find(item); i < found; i++) {
      meter.visit();
      long mark = meter.mark();
      Object match = lookup.found(i);
      candidate.set(match);
      if (place != null) {
        run.cursor().place = place;
      }
      if (Lookup.allHold(lookup.rest(), item)) {
        matched = true;
        if (!pass(item, match)) {
          return false;
        }
      }
      meter.dropTo(mark);
    }
    return matched || !stage.left() || pass(item, null);
  }

  private boolean pass(Object item, @Nullable Object match) {
    meter.build(56);
    return next.accept(Row.ofJoin(item, name, match));
  }

  private void load(Object item) {
    Cursor cursor = run.cursor();
    Place place = cursor.place;
    cursor.place = null;
    memo.begin();
    lookup.clear();
    source.streamFor(item, feeder, false);
    memo.end();
    cursor.place = place;
  }

  private RqlException hides(Object item) {
    String other = Unparser.name(stage.name() + "2");
    return run.failure(
        Code.INVALID_PLAN,
        "the join's name '"
            + stage.name()
            + "' would hide a member of "
            + run.typeName(Row.withoutJoins(item)),
        "choose another name, as in `join "
            + other
            + " = "
            + Unparser.operand(stage.source())
            + " on …`",
        stage);
  }

  @Override
  void reset() {}
}
