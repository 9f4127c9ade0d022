package org.rql4j.internal.expr;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.ref.IdIndex;
import org.rql4j.internal.ref.RefResolver;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;

/** {@code ref(text, …)}: the object, or a list of them for several references. */
final class RefCall extends Node {
  private static final int MAX_CACHED = 10_000;

  /**
   * From this many different references on, one pass over the sources is cheaper than a search for
   * each.
   */
  private static final int WORTH_AN_INDEX = 16;

  private final Node[] arguments;
  private final Map<String, Object> resolved = new HashMap<>();
  private @Nullable IdIndex index;

  RefCall(Run run, Expr expr, Node[] arguments) {
    super(run, expr);
    this.arguments = arguments;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    if (arguments.length == 1) {
      return resolve(arguments[0], item);
    }
    run.meter().buildList(arguments.length);
    var objects = new ValueList(arguments.length);
    for (Node argument : arguments) {
      objects.add(resolve(argument, item));
    }
    return objects;
  }

  private Object resolve(Node argument, @Nullable Object item) {
    Object value = Row.unwrap(argument.eval(item));
    if (value != null && run.kind(value) == Kind.OBJECT) {
      return value;
    }
    if (!(value instanceof String text)) {
      String written = "`" + Unparser.of(argument.expr()) + "`";
      throw RefResolver.malformed(run, written, "…", argument.expr());
    }
    Object object = index == null ? null : RefResolver.fromIndex(run, text, argument.expr(), index);
    object = object != null ? object : resolved.get(text);
    if (object == null) {
      object = RefResolver.resolve(run, text, argument.expr());
      if (resolved.size() < MAX_CACHED) {
        resolved.put(text, object);
      }
      if (index == null && resolved.size() >= WORTH_AN_INDEX && !(argument instanceof Constant)) {
        index = new IdIndex(run);
      }
    }
    return object;
  }
}
