package org.rql4j.internal.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.hint.ContainerHints;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.ClassCache;
import org.rql4j.internal.run.Meter;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.ClassFilter;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Visitor;

/** A method that goes through the elements of a list or the entries of a map. */
public abstract class CollectionMethod extends Node implements Visitor {
  static final List<String> NAMES =
      List.of(
          "any",
          "all",
          "count",
          "first",
          "sum",
          "avg",
          "min",
          "max",
          "median",
          "percentile",
          "keys",
          "values");

  private final Node receiver;
  private final Scope scope;
  private final Meter meter;
  private final ClassFilter classFilter;
  private final ClassCache<Kind> collections = new ClassCache<>();

  /** An element that fails the {@code filter} makes no difference to the method. */
  CollectionMethod(Run run, Expr expr, Node receiver, Scope scope, @Nullable Node filter) {
    super(run, expr);
    this.receiver = receiver;
    this.scope = scope;
    this.meter = run.meter();
    this.classFilter = new ClassFilter(run, TypeTest.leading(filter));
  }

  public final Node receiver() {
    return receiver;
  }

  public final Scope scope() {
    return scope;
  }

  public final ClassFilter classFilter() {
    return classFilter;
  }

  /** The kinds of the receivers met so far. */
  public final ClassCache<Kind> collections() {
    return collections;
  }

  /** What is evaluated for each element, if anything. */
  public @Nullable Node argument() {
    return null;
  }

  @Override
  public final @Nullable Object eval(@Nullable Object item) {
    return evalOn(receiver.eval(item), item);
  }

  /** The result, once the receiver has been evaluated. */
  public final @Nullable Object evalOn(@Nullable Object value, @Nullable Object item) {
    Object inner = Row.unwrap(value);
    Object collection = inner instanceof MapEntry entry ? entry.value() : inner;
    Kind kind = collection == null ? Kind.NULL : kindOf(collection);
    if (collection == null || !kind.isCollection()) {
      if (collection != null && kind == Kind.OBJECT) {
        ContainerHints.warnIfUnread(run, collection);
      }
      return kind.isNonValue() ? Step.fromNothing(collection) : Errors.TYPE_MISMATCH;
    }
    scope.item = item;
    scope.collection = collection;
    return over(collection);
  }

  private Kind kindOf(Object value) {
    Kind known = collections.get(value.getClass());
    return known != null ? known : collections.put(value.getClass(), run.kind(value));
  }

  /** The result for a list or map. {@link #walk} hands its elements to {@link #take}. */
  abstract @Nullable Object over(Object collection);

  /** Takes one element, and tells whether more are needed. */
  abstract boolean take(@Nullable Object element);

  final boolean walk(Object collection) {
    return Lists.each(run, collection, classFilter, this);
  }

  @Override
  public final boolean accept(@Nullable Object element) {
    meter.visit();
    long mark = meter.mark();
    boolean more = take(element);
    meter.dropTo(mark);
    return more;
  }
}
