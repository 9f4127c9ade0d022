package org.rql4j.internal.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.ClassFilter;

/** {@code get}. */
public final class Expansion extends Relay {
  private final Run run;
  private final Node operand;
  private final Accelerator accelerator;
  private final ClassCache<Kind> collections = new ClassCache<>();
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

  /** The kinds of the operand's values so far. */
  public ClassCache<Kind> collections() {
    return collections;
  }

  /** What their elements pass through. */
  public ClassFilter classFilter() {
    return feeder().classFilter;
  }

  /** It is made late, as the next stage is bound after this one. */
  private Feeder feeder() {
    if (feeder == null) {
      feeder = new Feeder(run, next, false, accelerator);
    }
    return feeder;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    return offer(item, operand.eval(item));
  }

  /** Takes an item with the value of the operand. */
  public boolean offer(@Nullable Object item, @Nullable Object value) {
    if (value != null && collections.get(value.getClass()) == null) {
      collections.put(value.getClass(), run.kind(value));
    }
    Place place = run.cursor().place;
    if (place != null) {
      route = route != null ? route : routeOf(operand.expr());
      place = place.then(route);
    }
    if (value instanceof String || value instanceof Integer || value instanceof Long) {
      return feeder().single(value, place);
    }
    return feeder().stream(Row.unwrap(value), place, Row.withoutJoins(item), operand.expr());
  }

  /** What following an operand adds to {@code $path}. */
  static String routeOf(Expr operand) {
    return operand instanceof Expr.Path path && path.on() == null
        ? Binder.routeOf(path.segments())
        : "." + Unparser.operand(operand);
  }

  @Override
  void reset() {}

  @Override
  public List<Node> operands() {
    return List.of(operand);
  }
}
