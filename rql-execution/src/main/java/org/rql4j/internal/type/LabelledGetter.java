package org.rql4j.internal.type;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The getter of a pair's {@code value} whose name is kept where no member of its owner shows it.
 */
public interface LabelledGetter<T> extends Function<T, @Nullable String> {
  /** The names that the owner's value goes by. */
  List<String> labelsOf(Object owner);
}
