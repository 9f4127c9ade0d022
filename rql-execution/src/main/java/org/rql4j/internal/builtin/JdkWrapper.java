package org.rql4j.internal.builtin;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.type.StandardHolder;

/** A wrapper adapter put together from functions. */
final class JdkWrapper<T> extends WrapperAdapter<T> implements StandardHolder {
  private final Function<T, @Nullable Object> reader;
  private final UnaryOperator<Type> contentType;
  private final @Nullable Function<@Nullable Object, @Nullable T> maker;
  private final @Nullable BiConsumer<T, @Nullable Object> writer;

  /**
   * @param maker makes a new wrapper, if that can be done
   * @param writer changes a wrapper in place, if that can be done
   */
  JdkWrapper(
      Class<? super T> type,
      UnaryOperator<Type> contentType,
      Function<T, @Nullable Object> reader,
      @Nullable Function<@Nullable Object, @Nullable T> maker,
      @Nullable BiConsumer<T, @Nullable Object> writer) {
    super(type);
    this.contentType = contentType;
    this.reader = reader;
    this.maker = maker;
    this.writer = writer;
  }

  static <T> TypeAdapter<T> readOnly(
      Class<? super T> type, Type contentType, Function<T, @Nullable Object> reader) {
    return new JdkWrapper<>(type, declared -> contentType, reader, null, null);
  }

  /** The type that {@code declared} gives to the one type parameter of its class {@code family}. */
  static Type argumentOf(Class<?> family, Type declared) {
    Type raw = declared instanceof ParameterizedType generic ? generic.getRawType() : declared;
    if (!(raw instanceof Class<?> type) || !family.isAssignableFrom(type)) {
      return Object.class;
    }
    Type argument =
        type == family
            ? family.getTypeParameters()[0]
            : argumentOf(family, type.getGenericSuperclass());
    int place = Arrays.<Type>asList(type.getTypeParameters()).indexOf(argument);
    if (place < 0) {
      return argument;
    }
    Type bound =
        declared instanceof ParameterizedType generic
            ? generic.getActualTypeArguments()[place]
            : Object.class;
    return bound instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : bound;
  }

  @Override
  public @Nullable Object content(T wrapper) {
    return reader.apply(wrapper);
  }

  @Override
  public Function<?, @Nullable Object> reader() {
    return reader;
  }

  @Override
  public Type contentType(Type declared) {
    return contentType.apply(declared);
  }

  @Override
  public @Nullable T wrap(@Nullable Object content) {
    return maker == null ? null : maker.apply(content);
  }

  @Override
  public boolean isMutable() {
    return writer != null;
  }

  @Override
  public void store(T wrapper, @Nullable Object content) {
    requireNonNull(writer, "the wrapper is not mutable").accept(wrapper, content);
  }
}
