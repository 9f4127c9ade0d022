package org.rql4j.adapter;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * Makes a type a scalar that is written as text, such as a date or an id. It prints as that text,
 * compares with text, works with the string operators, groups by value and is set from text.
 */
public abstract class ScalarAdapter<T> extends TypeAdapter<T> {
  private final Class<T> type;

  /** Adapts {@code type} and its subclasses. */
  protected ScalarAdapter(Class<T> type) {
    super(type);
    this.type = type;
  }

  /** The value's standard text. */
  public abstract String text(T value);

  /**
   * The inverse of {@link #text}.
   *
   * @throws RuntimeException with a message that says what is wrong, if the text is no such value
   */
  public abstract T parse(String text);

  /** Orders two values; by default, by their text. */
  protected int order(T left, T right) {
    return text(left).compareTo(text(right));
  }

  @Override
  public Coerced<T> coerce(Object value, Type target, Kernel kernel) {
    if (!(value instanceof String text)) {
      return Coerced.declined();
    }
    try {
      return Coerced.to(parse(text));
    } catch (RuntimeException e) {
      String form = description();
      return Coerced.refused(form == null ? String.valueOf(e.getMessage()) : "expected " + form);
    }
  }

  @Override
  public Object key(T value) {
    return text(value);
  }

  @Override
  public @Nullable Boolean equal(T value, Object other, Kernel kernel) {
    Integer order = compare(value, other, kernel);
    return order == null ? null : order == 0;
  }

  @Override
  public @Nullable Integer compare(T value, Object other, Kernel kernel) {
    if (type.isInstance(other)) {
      return order(value, type.cast(other));
    }
    return kernel.coerce(other, type) instanceof Coerced.Converted<T> parsed
            && parsed.value() != null
        ? order(value, parsed.value())
        : null;
  }
}
