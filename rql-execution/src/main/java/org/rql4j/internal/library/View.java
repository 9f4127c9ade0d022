package org.rql4j.internal.library;

import java.lang.reflect.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.internal.type.Generics;

/** A container that reads as the view that a function makes of it. */
class View extends ContainerAdapter<Object> {
  private final Type viewType;
  private final Function<Object, @Nullable Object> view;

  /** The type of the view may mention the type parameters of {@code type}. */
  View(Class<?> type, Type viewType, Function<Object, @Nullable Object> view) {
    super(Libraries.erased(type));
    this.viewType = viewType;
    this.view = view;
  }

  /** The type of a map whose keys and values are the first and last type parameter of a class. */
  static Type mapType(Class<?> type) {
    Type[] parameters = type.getTypeParameters();
    return Generics.mapOf(parameters[0], parameters[parameters.length - 1]);
  }

  @Override
  public @Nullable Object content(Object container) {
    return view.apply(container);
  }

  @Override
  public Type contentType(Type declared) {
    return Generics.resolve(viewType, declared);
  }
}
