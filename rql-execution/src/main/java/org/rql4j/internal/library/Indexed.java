package org.rql4j.internal.library;

import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A read-only list whose elements are read as they are asked for. */
public final class Indexed extends AbstractList<@Nullable Object> implements RandomAccess {
  private final int size;
  private final IntFunction<@Nullable Object> element;

  public Indexed(int size, IntFunction<@Nullable Object> element) {
    this.size = size;
    this.element = element;
  }

  @Override
  public @Nullable Object get(int index) {
    return element.apply(index);
  }

  @Override
  public int size() {
    return size;
  }
}
