package org.rql4j.internal.type;

import java.util.Comparator;

/** One of the engine's own adapters for the JDK's scalars, which need no kernel to order them. */
public interface StandardScalar {
  /** The order of two values of one class. */
  Comparator<Object> order();
}
