package org.rql4j.internal.expr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Truth;

/** {@code if(condition, a, b)}, or a chain of them such as {@code p ? a : q ? b : c}. */
public final class Choice extends Node {
  private final Node[] parts;

  Choice(Run run, Expr expr, Node[] parts) {
    super(run, expr);
    this.parts = parts;
  }

  /** The expressions of the parts. */
  static List<Expr> partsOf(List<Expr> arguments) {
    var parts = new ArrayList<>(arguments);
    while (parts.get(parts.size() - 1) instanceof Expr.Call next && next.isConditional()) {
      parts.remove(parts.size() - 1);
      parts.addAll(next.args());
    }
    return parts;
  }

  /** Each condition followed by its value, and last the value for when none holds. */
  public Node[] parts() {
    return parts;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    int last = parts.length - 1;
    for (int i = 0; i < last; i += 2) {
      if (parts[i].test(item) == Truth.TRUE) {
        return parts[i + 1].eval(item);
      }
    }
    return parts[last].eval(item);
  }
}
