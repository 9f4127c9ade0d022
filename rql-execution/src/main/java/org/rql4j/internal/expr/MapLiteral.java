package org.rql4j.internal.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.run.Run;

/** <code>{key: value}</code>. */
final class MapLiteral extends Node {
  private final List<Field> fields;
  private final Node[] values;

  MapLiteral(Run run, Expr.ObjectOf expr, Node[] values) {
    super(run, expr);
    this.fields = expr.fields();
    this.values = values;
  }

  @Override
  public Object eval(@Nullable Object item) {
    run.meter().buildList(2L * values.length);
    var literal = new ObjectLiteral();
    for (int i = 0; i < values.length; i++) {
      literal.put(fields.get(i).name(), values[i].eval(item));
    }
    return literal;
  }
}
