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
   * @return null outside a view's request. The caller label of a request's options is never
   *     returned, because a label does not keep callers apart as a view does.
   */
  public static @Nullable Object current() {
    return Context.current().caller();
  }
}
