package org.rql4j.internal.run;

import org.jspecify.annotations.Nullable;
import org.rql4j.result.Span;

/** Where the nodes of a plan were written. */
public interface Spans {
  /** The place of an expression, stage or segment; null for a plan that came without text. */
  @Nullable Span of(Object node);
}
