package org.rql4j.internal.library;

import java.lang.reflect.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.type.Generics;

/** A type that reads as what a function makes of it. */
class Holder extends WrapperAdapter<Object> {
  private final Type contentType;
  private final Function<Object, @Nullable Object> reader;

  /** A content type that is a type parameter of {@code type} is what a declaration binds it to. */
  Holder(Class<?> type, Type contentType, Function<Object, @Nullable Object> reader) {
    super(Libraries.erased(type));
    this.contentType = contentType;
    this.reader = reader;
  }

  @Override
  public @Nullable Object content(Object holder) {
    return reader.apply(holder);
  }

  @Override
  public Type contentType(Type declared) {
    return Generics.resolve(contentType, declared);
  }
}
