package org.rql4j.internal.expr;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Parameter;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.value.BoundArguments;
import org.rql4j.internal.value.Numbers;
import org.rql4j.module.HostFunction;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/** A function that the host has registered. */
final class HostCall extends Node {
  private final HostFunction function;
  private final Node[] arguments;

  HostCall(Run run, Expr expr, HostFunction function, Node[] arguments) {
    super(run, expr);
    this.function = function;
    this.arguments = arguments;
  }

  @Override
  public @Nullable Object eval(@Nullable Object item) {
    run.requireEffects();
    @Nullable Object[] given = evalAll(arguments, item);
    var converted = new ArrayList<@Nullable Object>();
    for (Parameter parameter : function.parameters()) {
      int position = converted.size();
      Object value = position < given.length ? given[position] : parameter.defaultValue();
      if (value instanceof Missing || value instanceof ErrorValue) {
        return value;
      } else if (position < given.length) {
        Coerced<Object> outcome = run.kernel().coerce(value, parameter.type());
        if (outcome instanceof Coerced.Refused<Object> refused) {
          return failed(Code.TYPE_MISMATCH, "'" + parameter.name() + "': " + refused.reason());
        }
        value = ((Coerced.Converted<Object>) outcome).value();
      }
      converted.add(value);
    }
    Object result;
    try {
      result = function.body().apply(new BoundArguments(function.parameters(), converted));
    } catch (RqlException refusal) {
      Diagnostic own = refusal.diagnostic();
      throw run.failure(own.code(), own.message(), own.hint(), expr());
    } catch (Throwable e) {
      return failed(Code.FUNCTION_THREW, "threw " + Thrown.text(run, e));
    }
    run.meter().tick();
    Object value = run.enter(result);
    Kind kind = run.kind(value);
    if (kind.isComposite() || kind == Kind.ENTRY || kind.isCollection()) {
      run.cursor().passCall(run.cursor().hasStart() ? null : again(function, converted));
    }
    return value;
  }

  /** The same call, for a later change to check its target; null if that would hold objects. */
  private static @Nullable Callable<@Nullable Object> again(
      HostFunction function, List<@Nullable Object> arguments) {
    for (Object each : arguments) {
      boolean small =
          each == null
              || (each instanceof String text ? text.length() < 200 : Numbers.isLong(each));
      if (!(small || each instanceof Boolean || each instanceof UUID)) {
        return null;
      }
    }
    return () -> function.body().apply(new BoundArguments(function.parameters(), arguments));
  }

  private ErrorValue failed(Code code, String cause) {
    String message = function.name() + " " + cause;
    // As a source the error value fails the query, which then says the same.
    if (run.warnings().isFirst(code, function.name())) {
      run.warn(code, message, null, expr());
    }
    return new ErrorValue(code, message);
  }
}
