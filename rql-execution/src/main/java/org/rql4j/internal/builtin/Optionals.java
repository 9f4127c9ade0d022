package org.rql4j.internal.builtin;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.rql4j.adapter.TypeAdapter;

/** Optionals read as their content or null, and are written by replacing them. */
final class Optionals {
  private Optionals() {}

  static TypeAdapter<?> optional() {
    return new JdkWrapper<Optional<?>>(
        Optional.class,
        declared -> JdkWrapper.argumentOf(Optional.class, declared),
        optional -> optional.orElse(null),
        Optional::ofNullable,
        null);
  }

  static TypeAdapter<?> optionalInt() {
    return new JdkWrapper<OptionalInt>(
        OptionalInt.class,
        declared -> Integer.class,
        optional -> optional.isPresent() ? optional.getAsInt() : null,
        content -> content == null ? OptionalInt.empty() : OptionalInt.of((Integer) content),
        null);
  }

  static TypeAdapter<?> optionalLong() {
    return new JdkWrapper<OptionalLong>(
        OptionalLong.class,
        declared -> Long.class,
        optional -> optional.isPresent() ? optional.getAsLong() : null,
        content -> content == null ? OptionalLong.empty() : OptionalLong.of((Long) content),
        null);
  }

  static TypeAdapter<?> optionalDouble() {
    return new JdkWrapper<OptionalDouble>(
        OptionalDouble.class,
        declared -> Double.class,
        optional -> optional.isPresent() ? optional.getAsDouble() : null,
        content -> content == null ? OptionalDouble.empty() : OptionalDouble.of((Double) content),
        null);
  }
}
