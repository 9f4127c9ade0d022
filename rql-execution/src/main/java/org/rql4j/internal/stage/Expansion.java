package org.rql4j.internal.stage;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.plan.Expr;
import org.rql4j.text.PlanText;

/** {@code get}. */
public final class Expansion extends Relay {
  private final Run run;
  private final Node operand;
  private final Accelerator accelerator;
  private @Nullable Feeder feeder;
  private @Nullable String route;

  Expansion(Run run, Node operand, Accelerator accelerator) {
    this.run = run;
    this.operand = operand;
    this.accelerator = accelerator;
  }

  public Node operand() {
    return operand;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    return offer(item, operand.eval(item));
  }

  /** Takes an item with the value of the operand. */
  public boolean offer(@Nullable Object item, @Nullable Object value) {
    if (feeder == null) {
      feeder = new Feeder(run, next, false, accelerator);
    }
    Place place = run.cursor().place;
    if (place != null) {
      route = route != null ? route : routeOf(operand.expr());
      place = place.then(route);
    }
    if (value instanceof String || value instanceof Integer || value instanceof Long) {
      return feeder.single(value, place);
    }
    return feeder.stream(Row.unwrap(value), place, Row.withoutJoins(item), operand.expr());
  }

  /** What following an operand adds to {@code $path}. */
  static String routeOf(Expr operand) {
    return operand instanceof Expr.Path path && path.on() == null
        ? Binder.routeOf(path.segments())
        : "." + PlanText.operand(operand);
  }

  @Override
  void reset() {}
}
