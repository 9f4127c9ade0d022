package org.rql4j.internal.hint;

import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.text.Unparser;

/** One side of a test: how the query wrote it, and a value that it had. */
record Operand(Expr expr, Object value) {
  String text() {
    return Unparser.operand(expr);
  }

  boolean isLiteral() {
    return expr instanceof Expr.Literal;
  }
}
