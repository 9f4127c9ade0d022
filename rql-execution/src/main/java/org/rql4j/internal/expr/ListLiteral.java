package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;

/** {@code [a, b]}, where not all elements are constants. */
final class ListLiteral extends Node {
  private final Node[] elements;

  ListLiteral(Run run, Expr expr, Node[] elements) {
    super(run, expr);
    this.elements = elements;
  }

  @Override
  public ValueList eval(@Nullable Object item) {
    run.meter().buildList(elements.length);
    var list = new ValueList(elements.length);
    for (Node element : elements) {
      list.add(element.eval(item));
    }
    return list;
  }
}
