package org.rql4j;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.exec.Context;

/**
 * Tells the host's code whose request it is running for.
 *
 * <pre>{@code
 * Engine engine = Engine.builder().source("notes", () -> store.notesOf(Caller.current())).build();
 * engine.forCaller("ada").execute("notes | count");
 * }</pre>
 */
public final class Caller {
  private Caller() {}

  /**
   * The caller of the {@linkplain Engine#forCaller view} that this thread is working for. Sources,
   * functions, getters, adapters, hooks, the host's tools and their interceptors can ask, as can
   * the {@linkplain Engine.Builder#runOn executor} and the work that it runs.
   *
   * @return null outside a view's request. A label that a request passes is never given here,
   *     because requests that differ only in their labels share their references.
   */
  public static @Nullable Object current() {
    return Context.current().caller();
  }
}
