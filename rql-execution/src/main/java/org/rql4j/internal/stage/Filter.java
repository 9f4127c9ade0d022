package org.rql4j.internal.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.value.Truth;

/** {@code where}. */
public final class Filter extends Relay {
  private final Node condition;

  Filter(Node condition) {
    this.condition = condition;
  }

  public Node condition() {
    return condition;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    return condition.test(item) != Truth.TRUE || next.accept(item);
  }

  @Override
  void reset() {}

  @Override
  public List<Node> operands() {
    return List.of(condition);
  }
}
