package org.rql4j.change;

import org.jspecify.annotations.Nullable;

/** Judges all changes of a statement together, before any is made and in dry runs too. */
@FunctionalInterface
public interface BatchValidator {
  /** Why the changes are refused, with {@code invalid-value}; null if they may be made. */
  @Nullable String refusal(ChangeBatch batch);
}
