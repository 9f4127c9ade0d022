package org.rql4j.internal.builtin;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.adapter.Kernel;
import org.rql4j.adapter.ScalarAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.text.NumberText;
import org.rql4j.internal.type.StandardScalar;
import org.rql4j.internal.value.DirectOrder;

/** A scalar adapter put together from functions. */
class JdkScalar<T, K> extends ScalarAdapter<T> implements StandardScalar {
  private final String form;
  private final Function<T, String> printer;
  private final Function<String, T> parser;
  private final Scale<K> scale;

  /** A filter compares every item with the same text, which is then parsed only once. */
  private volatile @Nullable Placed<K> lastText;

  private record Placed<K>(String text, @Nullable K position) {}

  /**
   * @param form completes "expected ..."
   */
  JdkScalar(
      Class<T> type,
      String form,
      Function<T, String> printer,
      Function<String, T> parser,
      Scale<K> scale) {
    super(type);
    this.form = form;
    this.printer = printer;
    this.parser = parser;
    this.scale = scale;
  }

  /** A scalar that is ordered by its text. */
  static <T> TypeAdapter<T> alphabetical(
      Class<T> type, String form, Function<T, String> printer, Function<String, T> parser) {
    return new JdkScalar<>(type, form, printer, parser, Scale.alphabetical(type, printer, parser));
  }

  /** A scalar that compares only with its own type and with the text it is written from. */
  static <T> TypeAdapter<T> ordered(
      Class<T> type,
      String form,
      Function<T, String> printer,
      Function<String, T> parser,
      Comparator<? super T> order) {
    return new JdkScalar<>(type, form, printer, parser, Scale.of(type, parser, order));
  }

  @Override
  public String text(T value) {
    return printer.apply(value);
  }

  @Override
  public T parse(String text) {
    return parser.apply(text);
  }

  @Override
  public String description() {
    return form;
  }

  @Override
  public Coerced<T> coerce(Object value, Type target, Kernel kernel) {
    Object text = value;
    if (!(value instanceof String) && scale.ofValue().apply(value) != null) {
      // Another type of the family, such as a Date for an Instant, converts through its text.
      text = value instanceof Number number ? NumberText.of(number) : kernel.encode(value);
    }
    Coerced<T> parsed = text == null ? Coerced.declined() : super.coerce(text, target, kernel);
    if (parsed instanceof Coerced.Converted<T> made
        && target instanceof Class<?> wanted
        && !wanted.isInstance(made.value())) {
      return Coerced.refused("that text makes no " + wanted.getSimpleName());
    }
    return parsed;
  }

  @Override
  public @Nullable Integer compare(T value, Object other, Kernel kernel) {
    K right = other instanceof String text ? positionOf(text) : scale.ofValue().apply(other);
    K left = right == null ? null : scale.ofValue().apply(value);
    return left == null || right == null
        ? null
        : Integer.signum(scale.order().compare(left, right));
  }

  /** Values of a family are one key where they are equal, as an Instant and a Date may be. */
  @Override
  public Object key(T value) {
    K position = scale.ofValue().apply(value);
    return position == null || !scale.isNatural() ? text(value) : position;
  }

  @Override
  public Comparator<Object> order() {
    if (scale.isNatural() && scale.type() == target()) {
      return DirectOrder.NATURAL;
    }
    return (left, right) ->
        scale
            .order()
            .compare(
                requireNonNull(scale.ofValue().apply(left)),
                requireNonNull(scale.ofValue().apply(right)));
  }

  private @Nullable K positionOf(String text) {
    Placed<K> placed = lastText;
    if (placed == null || !placed.text().equals(text)) {
      try {
        placed = new Placed<>(text, scale.ofText().apply(text));
      } catch (RuntimeException noSuchValue) {
        placed = new Placed<>(text, null);
      }
      lastText = placed;
    }
    return placed.position();
  }
}
