package org.rql4j.internal.mutate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;

/** The items of a {@code set} or {@code call}, gathered before any of them is worked on. */
final class Targets {
  private final Run run;
  private final StageInput input;
  private final Stage stage;
  private final long limit;
  private final long ceiling;
  private final List<Target> all = new ArrayList<>();
  private long arrived;
  private long count;

  /** An item, and what its expressions may ask about its arrival. */
  record Target(Object item, long index, @Nullable Place place, int position) {}

  Targets(Run run, StageInput input, Stage stage) {
    this.run = run;
    this.input = input;
    this.stage = stage;
    this.limit = run.limit(Budget.MAX_MUTATION_TARGETS);
    this.ceiling = run.host().targetCeiling();
  }

  /** Whether the item is live, so that a write into it is not lost. */
  static boolean canSet(Run run, Object item) {
    return isObject(run, item)
        || item instanceof MapEntry
        || (run.kind(item) == Kind.MAP && !(item instanceof ObjectLiteral));
  }

  static boolean isObject(Run run, Object item) {
    TypeModel model = run.model(item);
    return model.kind() == Kind.OBJECT || model.isHandle();
  }

  /** Takes an item; false once there is no point in counting further. */
  boolean add(@Nullable Object item) {
    return take(item, arrived++);
  }

  /** Counts a joined item, whose objects are then {@linkplain #take taken} one by one. */
  Target arrive(Object row) {
    return new Target(row, arrived++, run.cursor().place, run.cursor().position);
  }

  /** As {@link #add}, for an object that came with the item at this position. */
  boolean take(@Nullable Object item, long index) {
    if (item != null && ++count <= limit) {
      run.meter().keep(64);
      all.add(new Target(item, index, run.cursor().place, run.cursor().position));
    }
    return count <= ceiling;
  }

  /** All targets, or else the error that there are too many. */
  List<Target> finish(String noun) {
    if (count > limit) {
      String found = count > ceiling ? "more than " + ceiling : Long.toString(count);
      throw run.failure(
          Code.MUTATION_LIMIT,
          "%s would reach %s %s, but the limit is %s; nothing was changed"
              .formatted(stage.op(), found, noun, limit),
          advice(),
          stage);
    }
    input.count = arrived;
    return all;
  }

  /** Makes the target the current item of the stage's expressions. */
  void enter(Target target) {
    run.meter().tick();
    input.index = target.index;
    run.cursor().place = target.place;
    run.cursor().position = target.position;
  }

  private String advice() {
    String argument = run.host().limitArgument();
    String start = "narrow the query with where, or ";
    if (argument == null) {
      return start
          + "work in batches: `first %s`, then `skip %<s | first %<s`, or `first %<s` again if changed items leave the filter"
              .formatted(limit);
    }
    return start
        + "raise "
        + argument
        + (count <= ceiling
            ? " to " + count + " for one all-or-nothing change"
            : " to " + ceiling + " and work in batches of that size");
  }
}
