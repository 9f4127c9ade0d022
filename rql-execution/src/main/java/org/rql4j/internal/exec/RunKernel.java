package org.rql4j.internal.exec;

import java.lang.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.internal.coerce.Coercion;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.encode.Encoder;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Equality;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Ordering;
import org.rql4j.internal.value.Truth;

/** The engine's operations as adapters see them. */
final class RunKernel implements Kernel, Coercion.Owner {
  private final Run run;
  private final Coercion coercion;
  private @Nullable String lastText;
  private @Nullable Type lastType;
  private @Nullable Coerced<Object> lastOutcome;

  RunKernel(Run run) {
    this.run = run;
    this.coercion = new Coercion(run);
  }

  @Override
  public Coercion coercion() {
    return coercion;
  }

  @Override
  @SuppressWarnings("unchecked") // What is converted is of the type that was asked for.
  public <V> Coerced<V> coerce(@Nullable Object value, Class<V> type) {
    return (Coerced<V>) coerce(value, (Type) type);
  }

  @Override
  public Coerced<Object> coerce(@Nullable Object value, Type type) {
    if (!(value instanceof String text) || !run.adapters().isComparing()) {
      return coercion.attempt(value, type);
    }
    // A filter compares every item with the same text, which need be parsed only once.
    if (lastOutcome == null || text != lastText || type != lastType) {
      lastOutcome = coercion.attempt(text, type);
      lastText = text;
      lastType = type;
    }
    return lastOutcome;
  }

  @Override
  public @Nullable Boolean equal(@Nullable Object left, @Nullable Object right) {
    int truth = Equality.equal(run, run.enter(left), run.enter(right));
    return truth == Truth.UNKNOWN ? null : truth == Truth.TRUE;
  }

  @Override
  public @Nullable Integer compare(@Nullable Object left, @Nullable Object right) {
    int order = Ordering.compare(run, run.enter(left), run.enter(right));
    return order == Ordering.NONE || order == Ordering.UNORDERED ? null : order;
  }

  @Override
  public @Nullable Object encode(@Nullable Object value) {
    try {
      return new Encoder(run).encode(run.enter(value));
    } catch (Encoder.Overflow tooLarge) {
      return "…";
    }
  }

  @Override
  public @Nullable List<@Nullable Object> elements(@Nullable Object value) {
    Object list = run.enter(Row.unwrap(value));
    return list != null && run.kind(list) == Kind.LIST ? Lists.values(run, list) : null;
  }
}
