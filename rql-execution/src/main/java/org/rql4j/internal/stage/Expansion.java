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
final class Expansion extends Relay {
  private final Run run;
  private final Node operand;
  private @Nullable Feeder feeder;
  private @Nullable String route;

  Expansion(Run run, Node operand) {
    this.run = run;
    this.operand = operand;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (feeder == null) {
      feeder = new Feeder(run, next, false);
    }
    Place place = run.cursor().place;
    if (place != null) {
      route = route != null ? route : routeOf(operand.expr());
      place = place.then(route);
    }
    return feeder.stream(Row.unwrap(operand.eval(item)), place, item, operand.expr());
  }

  /** What following an operand adds to {@code $path}. */
  static String routeOf(Expr operand) {
    return operand instanceof Expr.Path path && path.on() == null
        ? Binder.routeOf(path.segments())
        : "." + PlanText.operand(operand);
  }
}
