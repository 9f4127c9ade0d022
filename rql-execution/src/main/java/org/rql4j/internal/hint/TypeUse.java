package org.rql4j.internal.hint;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.plan.Expr;

/** One {@code is} test, and what came of it. */
public final class TypeUse {
  private final String name;
  final Expr expr;
  final List<TypeModel> tested = new ArrayList<>();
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
    tested.add(model);
    matched |= matches;
  }
}
