package org.rql4j.internal.exec;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.BoundSource;
import org.rql4j.plan.Expr;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Reads one value that a host's own tool was given as RQL text. */
public final class ValueText {
  private static final String FORMS =
      "write a number, true, false, null, text in quotes, [a, b], {key: value} or ref(\"Type#id\")";

  private ValueText() {}

  /** The value as the type. Whatever is wrong with it is thrown as an {@link RqlException}. */
  public static @Nullable Object coerce(Run run, QueryPlan parsed, Type type) {
    Coerced<Object> outcome = run.kernel().coerce(evaluate(run, valueOf(parsed)), type);
    if (outcome instanceof Coerced.Refused<Object> refused) {
      throw new RqlException(Code.COERCION_FAILED, refused.reason());
    }
    return ((Coerced.Converted<Object>) outcome).value();
  }

  private static Expr valueOf(QueryPlan plan) {
    if (!plan.stages().isEmpty()) {
      throw new RqlException(Code.SYNTAX_ERROR, "expected one value, but got a query", FORMS);
    }
    return plan.source();
  }

  private static @Nullable Object evaluate(Run run, Expr value) {
    var binder = new Binder(run, Map.of());
    if (value instanceof Expr.Path) {
      return BoundSource.bind(binder, value).value();
    }
    // A list is a source whatever it holds.
    Object single = BoundSource.bind(binder, new Expr.ListOf(List.of(value))).value();
    return single instanceof List<?> list ? list.get(0) : single;
  }
}
