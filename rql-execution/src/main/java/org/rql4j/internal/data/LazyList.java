package org.rql4j.internal.data;

import java.util.Iterator;
import java.util.stream.BaseStream;

/** The elements of a stream that a source supplied. They can be read once. */
public final class LazyList implements Iterable<Object> {
  private final BaseStream<?, ?> stream;

  public LazyList(BaseStream<?, ?> stream) {
    this.stream = stream;
  }

  @Override
  @SuppressWarnings("unchecked") // The iterator is only read from.
  public Iterator<Object> iterator() {
    return (Iterator<Object>) stream.iterator();
  }
}
