package org.rql4j.internal.value;

import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;

/** Reads values as text. */
public final class Texts {
  private static final int MAX_QUOTED = 80;

  private Texts() {}

  /** The text of a string or of a scalar such as a date; null for any other value. */
  public static @Nullable String of(Run run, @Nullable Object value) {
    if (value instanceof String text) {
      return text;
    }
    Object inner = Row.unwrap(value);
    if (inner == null || inner instanceof String) {
      return (String) inner;
    }
    TypeModel model = run.model(inner);
    return model.kind() == Kind.SCALAR ? run.adapters().text(model, inner) : null;
  }

  /** The text that a value adds to a string; null if it has none. */
  public static @Nullable String printed(Run run, @Nullable Object value) {
    if (value == null) {
      return null;
    } else if (Numbers.isLong(value)) {
      return value.toString();
    }
    return switch (run.kind(value)) {
      case NUMBER -> Numbers.text((Number) value);
      case BOOL -> value.toString();
      case ENUM -> ((Enum<?>) value).name();
      case STRUCT -> run.kernel().encode(value) instanceof String encoded ? encoded : null;
      default -> of(run, value);
    };
  }

  /** As much of a query's own text as a message should repeat, in whole characters. */
  public static String shortened(String text) {
    return text.length() > MAX_QUOTED
        ? text.substring(0, text.offsetByCodePoints(MAX_QUOTED + 1, -1)) + "…"
        : text;
  }
}
