package org.rql4j.internal.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Accumulator;

/** A last stage that adds one expression's value for each item to an accumulator. */
public abstract class Accumulation extends Reduction {
  private final Node operand;

  Accumulation(Run run, Stage stage, Node operand) {
    super(run, stage);
    this.operand = operand;
  }

  public abstract Accumulator accumulator();

  @Override
  public final boolean accept(@Nullable Object item) {
    operand.addTo(accumulator(), item);
    return true;
  }

  @Override
  public final List<Node> operands() {
    return List.of(operand);
  }
}
