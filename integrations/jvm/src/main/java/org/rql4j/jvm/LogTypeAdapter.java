package org.rql4j.jvm;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.TypeAdapter;

/** Takes {@code WARN}, as most logging libraries spell it, for {@code WARNING}. */
final class LogTypeAdapter extends TypeAdapter<LogType> {
  LogTypeAdapter() {
    super(LogType.class);
  }

  @Override
  public Coerced<LogType> coerce(Object value, Type type, Kernel kernel) {
    return isWarn(value) ? Coerced.to(LogType.WARNING) : Coerced.declined();
  }

  @Override
  public @Nullable Boolean equal(LogType value, Object other, Kernel kernel) {
    return isWarn(other) ? value == LogType.WARNING : null;
  }

  @Override
  public @Nullable Integer compare(LogType value, Object other, Kernel kernel) {
    return isWarn(other) ? value.compareTo(LogType.WARNING) : null;
  }

  private static boolean isWarn(Object value) {
    return value instanceof String text && text.equalsIgnoreCase(LogType.WARNING.commonName());
  }
}
