package org.rql4j.adapter;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Makes a type read as its content, as {@code Optional} and {@code AtomicLong} do. */
public abstract class WrapperAdapter<T> extends TypeAdapter<T> {
  /** Adapts {@code type} and its subclasses. */
  protected WrapperAdapter(Class<? super T> type) {
    super(type);
  }

  /** What a query sees in place of the wrapper. */
  public abstract @Nullable Object content(T wrapper);

  /** The type of the content, given how a member declares the wrapper. */
  public abstract Type contentType(Type declared);

  /**
   * A new wrapper for a member's setter to take; null if none can be made.
   *
   * @throws IllegalArgumentException to refuse the content, with a message that says why
   */
  public @Nullable T wrap(@Nullable Object content) {
    return null;
  }

  /** Whether {@code set} changes the wrapper in place, with {@link #store}. */
  public boolean isMutable() {
    return false;
  }

  /** Replaces the content of a wrapper that {@linkplain #isMutable is mutable}. */
  public void store(T wrapper, @Nullable Object content) {
    throw new UnsupportedOperationException(getClass().getName() + " does not override store");
  }
}
