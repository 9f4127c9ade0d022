package org.rql4j.adapter;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * Makes a container that is not a {@link java.util.Map} or {@link java.util.Collection} behave as
 * one, for reads and writes. A query sees its elements or entries, and none of its members.
 */
public abstract class ContainerAdapter<T> extends WrapperAdapter<T> {
  /** Adapts {@code type} and its subclasses. */
  protected ContainerAdapter(Class<? super T> type) {
    super(type);
  }

  /**
   * A live view: a {@link java.util.Map}, a {@link java.util.List} or any other {@link Iterable}.
   * It is asked for on each read, so it should copy nothing. Any other value reads as itself, as
   * the leaf of a tree does.
   */
  @Override
  public abstract @Nullable Object content(T container);

  /**
   * The type that {@code set} converts an element or a map's value to before it stores it through
   * the view. With {@code Object}, the {@linkplain #contentType declaration} decides. Null, the
   * default, means that the view takes no writes.
   */
  public @Nullable Type elementType() {
    return null;
  }

  /** Whether its maps stand for records, as JSON objects do: their keys are all their members. */
  public boolean holdsRecords() {
    return false;
  }
}
