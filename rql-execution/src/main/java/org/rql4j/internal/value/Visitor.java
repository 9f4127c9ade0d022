package org.rql4j.internal.value;

import org.jspecify.annotations.Nullable;

/** Takes values one at a time. */
public interface Visitor {
  /** Takes a value, and tells whether more are wanted. */
  boolean accept(@Nullable Object value);
}
