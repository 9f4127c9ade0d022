package org.rql4j.change;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.LiteralKind;

/**
 * Lets the host decide, for all types, how a query's text and object literals become Java values.
 * Every method is optional: null leaves the question to the adapters and the built-in rule. They
 * also run in dry runs and to choose among overloads, so they must change nothing.
 */
public interface ValueHooks {
  /** Converts a text to an object or struct type, if no adapter has done so. */
  default Coerced<?> fromText(String text, Type type) {
    return Coerced.declined();
  }

  /** Whether and how an object literal may build the type. It is asked before the adapters. */
  default @Nullable LiteralKind literalKind(Class<?> type) {
    return null;
  }

  /**
   * Overrides the {@link #literalKind}: false forbids literals of the type, and true allows them.
   */
  default @Nullable Boolean mayConstruct(Class<?> type) {
    return null;
  }

  /** What to tell a caller whose literal may not build the type, such as the method to call. */
  default @Nullable String adviceFor(Class<?> type) {
    return null;
  }

  /**
   * An empty instance for a literal to fill, attached to nothing. It is asked before the adapters.
   *
   * @param outer the object that the instance is made for, if there is one
   */
  default @Nullable Object create(Class<?> type, @Nullable Object outer) {
    return null;
  }

  /** The subtype that a literal's {@code $type} names, where the engine knows none by that name. */
  default @Nullable Class<?> subtype(Class<?> target, String name) {
    return null;
  }
}
