package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.type.TypeModel;

/** One {@code is} test, and what came of it. */
public final class TypeUse {
  private final String name;
  final Expr expr;
  List<TypeModel> tested = List.of();
  boolean matched;
  boolean testedNull;

  TypeUse(String name, Expr expr) {
    this.name = name;
    this.expr = expr;
  }

  public String name() {
    return name;
  }

  public void testedNull() {
    testedNull = true;
  }

  /** Notes the first value of a class. */
  public void tested(TypeModel model, boolean matches) {
    matched |= matches;
    tested = matched ? tested : plus(tested, model);
  }

  /** In order of name, so that a hint does not depend on which tier met the classes. */
  static List<TypeModel> plus(List<TypeModel> models, TypeModel added) {
    var all = new ArrayList<>(models);
    int position = 0;
    while (position < all.size()
        && all.get(position).type().getName().compareTo(added.type().getName()) < 0) {
      position++;
    }
    all.add(position, added);
    return all;
  }
}
