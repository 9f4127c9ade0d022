package org.rql4j.internal.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.hint.Uses;
import org.rql4j.internal.run.Cursor;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Place;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Field;
import org.rql4j.plan.Stage;

/** {@code select}. */
final class Projection extends Relay {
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

  List<String> columns() {
    return columns;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    counting = counting || isOnlyCounted();
    if (counting) {
      return next.accept(item);
    }
    evaluated = true;
    meter.build(40 + 16L * fields.length);
    @Nullable Object[] cells = new Object[fields.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = fields[i].eval(item);
    }
    Place place = cursor.place;
    if (place != null) {
      cursor.place = place.withoutRoute();
    }
    return next.accept(new Row(columns, cells));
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
