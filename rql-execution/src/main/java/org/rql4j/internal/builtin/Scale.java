package org.rql4j.internal.builtin;

import java.util.Comparator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The order that a family of scalars shares with each other and with text.
 *
 * @param type the class of positions
 * @param ofValue a value's position; null if it is not of the family
 * @param ofText a text's position; throws if it has none
 */
record Scale<K>(
    Class<K> type,
    Function<Object, @Nullable K> ofValue,
    Function<String, K> ofText,
    Comparator<? super K> order) {

  /** The scale of one type, whose values are their own positions. */
  static <T> Scale<T> of(Class<T> type, Function<String, T> parser, Comparator<? super T> order) {
    return new Scale<>(
        type, value -> type.isInstance(value) ? type.cast(value) : null, parser, order);
  }

  /** The scale of one type, whose values are equal and ordered as something that they have. */
  static <T, K extends Comparable<? super K>> Scale<K> by(
      Class<T> type, Function<String, T> parser, Class<K> positions, Function<T, K> position) {
    return new Scale<>(
        positions,
        value -> type.isInstance(value) ? position.apply(type.cast(value)) : null,
        parser.andThen(position),
        Comparator.<K>naturalOrder());
  }

  /**
   * The alphabetical scale of a type. Text is respelt the standard way first; text that is no such
   * value stays as it is, and so equals none.
   */
  static <T> Scale<String> alphabetical(
      Class<T> type, Function<T, String> printer, Function<String, T> parser) {
    return new Scale<>(
        String.class,
        value -> type.isInstance(value) ? printer.apply(type.cast(value)) : null,
        text -> {
          try {
            return printer.apply(parser.apply(text));
          } catch (RuntimeException noSuchValue) {
            return text;
          }
        },
        Comparator.<String>naturalOrder());
  }

  /**
   * Whether positions are ordered by their own {@code compareTo}, and so equal by {@code equals}.
   */
  boolean isNatural() {
    return order.equals(Comparator.naturalOrder());
  }

  /** This scale with one more type on it. */
  <T> Scale<K> with(Class<T> type, Function<T, K> position) {
    return new Scale<>(
        this.type,
        value -> type.isInstance(value) ? position.apply(type.cast(value)) : ofValue.apply(value),
        ofText,
        order);
  }
}
