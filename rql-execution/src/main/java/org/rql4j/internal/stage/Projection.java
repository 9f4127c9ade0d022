package org.rql4j.internal.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.hint.Uses;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Place;

/** {@code select}. */
public final class Projection extends Relay {
  private final Cursor cursor;
  private final Meter meter;
  private final List<String> columns;
  private final Node[] fields;
  private final Uses uses;
  private final int firstUse;
  private final int endOfUses;
  private final boolean onlyPaths;
  private boolean evaluated;
  private boolean counting;

  Projection(Binder binder, Stage.Select stage) {
    cursor = binder.run().cursor();
    meter = binder.run().meter();
    columns = Chain.namesOf(stage.fields());
    uses = binder.uses();
    firstUse = uses.count();
    fields = binder.bindFields(stage.fields());
    endOfUses = uses.count();
    boolean paths = true;
    for (Field field : stage.fields()) {
      paths &= field.expr() instanceof Expr.Path path && path.on() == null;
    }
    onlyPaths = paths;
  }

  public List<String> columns() {
    return columns;
  }

  public List<Node> fields() {
    return List.of(fields);
  }

  /** Whether its rows go straight into the result, which shows only a few of them. */
  public boolean feedsOutput() {
    return next instanceof Output;
  }

  /** The row for the values of its fields. */
  public Row rowOf(@Nullable Object[] cells) {
    meter.build(40 + 16L * cells.length);
    return new Row(columns, cells);
  }

  @Override
  public boolean accept(@Nullable Object item) {
    counting = counting || isOnlyCounted();
    if (counting) {
      return next.accept(item);
    }
    evaluated = true;

    @Nullable Object[] cells = new Object[fields.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = fields[i].eval(item);
    }
    Place place = cursor.place;
    if (place != null) {
      cursor.place = place.withoutRoute();
    }
    return next.accept(rowOf(cells));
  }

  /** A row that will not be shown need not be built, once reading it could teach nothing new. */
  private boolean isOnlyCounted() {
    return onlyPaths
        && evaluated
        && next instanceof Output output
        && output.isFull()
        && uses.allFound(firstUse, endOfUses);
  }

  @Override
  void reset() {}
}
