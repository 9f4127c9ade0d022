package org.rql4j.internal.type;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of the engine's own adapters for the JDK's wrappers, whose reading never fails. */
public interface StandardHolder {
  /** What gives the content. Generated code calls it directly, so that the JIT can inline it. */
  Function<?, @Nullable Object> reader();
}
