package org.rql4j.internal.expr;

import org.jspecify.annotations.Nullable;

/** The item around a collection method, whose members the method's argument can also name. */
public final class Scope {
  public @Nullable Object item;
  final @Nullable Scope outer;

  Scope(@Nullable Scope outer) {
    this.outer = outer;
  }
}
