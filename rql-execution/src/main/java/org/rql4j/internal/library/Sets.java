package org.rql4j.internal.library;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Makes the entry set of a map's view. */
final class Sets {
  private Sets() {}

  static <E> Set<E> of(IntSupplier size, Supplier<Iterator<E>> elements) {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return size.getAsInt();
      }

      @Override
      public Iterator<E> iterator() {
        return elements.get();
      }
    };
  }

  /** The iterator, with a function applied to each element as it is asked for. */
  static <A, B> Iterator<B> mapped(Iterator<A> elements, Function<A, B> function) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return elements.hasNext();
      }

      @Override
      public B next() {
        return function.apply(elements.next());
      }
    };
  }
}
