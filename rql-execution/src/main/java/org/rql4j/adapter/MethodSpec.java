package org.rql4j.adapter;

import java.lang.reflect.Type;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Refines a method that an adapter has added. */
public interface MethodSpec<T> {
  /** Adds the next parameter. */
  MethodSpec<T> parameter(String name, Type type);

  /** Adds the next parameter, which a call may leave out. */
  MethodSpec<T> optional(String name, Type type, @Nullable Object defaultValue);

  /** One line about the method, for schemas. */
  MethodSpec<T> describe(String description);

  /** Refuses, with this reason and before any call is made, arguments that fail the test. */
  MethodSpec<T> require(BiPredicate<T, Arguments> valid, String reason);

  /**
   * As {@link #require}, for a reason that depends on the arguments. It is asked once they have
   * passed every {@code require}, and gives null to let them pass.
   */
  MethodSpec<T> check(BiFunction<T, Arguments, @Nullable String> refusal);

  /** What a method does. */
  @FunctionalInterface
  interface Body<T> {
    /** Runs the method on one target and returns its result. */
    @Nullable Object invoke(T target, Invocation call) throws Exception;
  }
}
