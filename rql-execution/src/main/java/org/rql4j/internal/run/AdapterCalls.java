package org.rql4j.internal.run;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.ScalarAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.JavaValues;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/** The one way in which the engine asks adapters about values. */
public final class AdapterCalls {
  private static final int MAX_NESTING = 32;

  private final Run run;
  private final List<Busy> busy = new ArrayList<>();

  private record Busy(TypeAdapter<?> adapter, Capability capability, TypeModel model) {}

  AdapterCalls(Run run) {
    this.run = run;
  }

  /** The first answer among the type's adapters, for a question about one value. */
  public @Nullable Object ask(TypeModel model, Capability question, Object value) {
    return ask(model, question, value, null);
  }

  /**
   * The first answer among the type's adapters; null if none has one. The two values are the
   * arguments of the adapter's method, in order.
   */
  public @Nullable Object ask(
      TypeModel model, Capability question, Object first, @Nullable Object second) {
    return model.has(question) ? askEach(model, question, first, second) : null;
  }

  private @Nullable Object askEach(
      TypeModel model, Capability question, Object first, @Nullable Object second) {
    List<TypeAdapter<Object>> adapters = model.adapters(question);
    for (int i = 0; i < adapters.size(); i++) {
      TypeAdapter<Object> adapter = adapters.get(i);
      Object answer;
      try {
        answer =
            switch (question) {
              case ID -> adapter.id(first);
              case RESOLVE -> adapter.resolve((String) first, (String) requireNonNull(second));
              case LIVENESS -> adapter.isAlive(first);
              case LOAD_STATE -> adapter.isLoaded(first) ? null : false;
              case PROXY -> adapter.proxyTarget(first);
              case COMPONENTS -> adapter.components(first);
              case FROM_COMPONENTS -> adapter.fromComponents((double[]) first);
              case COPY -> adapter.copy(first);
              case KEY -> adapter.key(first);
              case CALCULATE ->
                  calculate(adapter, (Operator) first, (Object[]) requireNonNull(second));
              case MEMBERS ->
                  throw new IllegalArgumentException("members are edited, not asked for");
              case CREATE -> adapter.create((Class<?>) first, second);
              case ENCODE, COERCE, EQUAL, COMPARE ->
                  askWithKernel(new Busy(adapter, question, model), adapter, first, second);
            };
      } catch (RuntimeException | LinkageError | AssertionError e) {
        throw failure(adapter, question.methodName(), e);
      }
      if (answer != null) {
        return answer;
      }
    }
    return null;
  }

  private @Nullable Object calculate(
      TypeAdapter<Object> adapter, Operator operator, Object[] sides) {
    try {
      return run.enter(adapter.calculate(sides[0], operator, sides[1]));
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException refused) {
      return new ErrorValue(Code.TYPE_MISMATCH, Thrown.text(run, refused));
    }
  }

  private @Nullable Object askWithKernel(
      Busy call, TypeAdapter<Object> adapter, Object first, @Nullable Object second) {
    if (busy.size() >= MAX_NESTING || isBusy(call)) {
      return null;
    }
    busy.add(call);
    try {
      Kernel kernel = run.kernel();
      Object answer =
          switch (call.capability) {
            case ENCODE -> adapter.encode(first, kernel);
            case COERCE -> adapter.coerce(first, (Type) requireNonNull(second), kernel);
            case EQUAL -> adapter.equal(first, requireNonNull(second), kernel);
            default -> adapter.compare(first, requireNonNull(second), kernel);
          };
      return answer instanceof Coerced.Declined ? null : answer;
    } finally {
      busy.remove(busy.size() - 1);
    }
  }

  private boolean isBusy(Busy call) {
    for (int i = 0; i < busy.size(); i++) {
      Busy other = busy.get(i);
      if (other.adapter == call.adapter
          && other.capability == call.capability
          && other.model == call.model) {
        return true;
      }
    }
    return false;
  }

  /** Whether the innermost adapter at work is comparing, so that what it converts is not stored. */
  public boolean isComparing() {
    Capability innermost = busy.isEmpty() ? null : busy.get(busy.size() - 1).capability;
    return innermost == Capability.EQUAL || innermost == Capability.COMPARE;
  }

  /** The standard text of a scalar. */
  public String text(TypeModel model, Object scalar) {
    ScalarAdapter<Object> adapter = requireNonNull(model.scalar());
    try {
      return adapter.text(scalar);
    } catch (RuntimeException e) {
      throw failure(adapter, "text", e);
    }
  }

  /** The error that ends a statement in which an adapter threw. */
  public RqlException failure(TypeAdapter<?> adapter, String method, Throwable thrown) {
    if (thrown instanceof RqlException fromKernel) {
      return fromKernel;
    } else if (thrown instanceof JavaValues.Failure own) {
      return failure(own);
    }
    return new RqlException(
        Code.INTERNAL_ERROR,
        "adapter "
            + adapter.getClass().getName()
            + " failed in "
            + method
            + ": "
            + Thrown.text(run, thrown));
  }

  /** The error that ends a statement in which a value's own equality or order threw. */
  public RqlException failure(JavaValues.Failure own) {
    return new RqlException(
        Code.TYPE_MISMATCH,
        own.method() + " threw " + Thrown.text(run, own.thrown()),
        "compare, sort or group by a member instead");
  }
}
