package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Lists;

/** {@code keys()} and {@code values()}. */
final class MapProjection extends CollectionMethod {
  private final boolean keys;
  private ValueList parts = new ValueList();

  MapProjection(Run run, Expr expr, Node receiver, Scope scope, boolean keys) {
    super(run, expr, receiver, scope, null);
    this.keys = keys;
  }

  @Override
  Object over(Object collection) {
    if (run.kind(collection) != Kind.MAP) {
      return Errors.TYPE_MISMATCH;
    }
    run.meter().buildList(Lists.size(run, collection));
    parts = new ValueList();
    walk(collection);
    return parts;
  }

  @Override
  boolean take(@Nullable Object element) {
    var entry = (MapEntry) requireNonNull(element);
    return parts.add(keys ? entry.key() : entry.value());
  }
}
