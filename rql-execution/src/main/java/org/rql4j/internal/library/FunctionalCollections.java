package org.rql4j.internal.library;

import static java.util.Objects.requireNonNull;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.Generics;

/** The collections of Vavr and Scala, which have their own interfaces for the same things. */
final class FunctionalCollections {
  private FunctionalCollections() {}

  /** A lazy list is given no size, as it may be endless. */
  static TypeAdapter<?> list(Class<?> type) {
    Function<Object, Iterator<?>> elements = iterating(type);
    var size = new LibraryMethod(type, "size");
    return new View(
        type,
        Generics.listOf(type.getTypeParameters()[0]),
        list ->
            isLazy(list)
                ? (Iterable<?>) () -> erased(elements.apply(list))
                : sized(list, size, elements));
  }

  private static boolean isLazy(Object list) {
    String name = list.getClass().getName();
    return name.contains("Stream")
        || name.contains("LazyList")
        || name.contains("View")
        || name.contains("Iterator");
  }

  private static Collection<?> sized(
      Object list, LibraryMethod size, Function<Object, Iterator<?>> elements) {
    return new AbstractCollection<Object>() {
      @Override
      public Iterator<Object> iterator() {
        return erased(elements.apply(list));
      }

      @Override
      public int size() {
        return size.<Integer>call(list);
      }
    };
  }

  static TypeAdapter<?> map(Class<?> type) {
    boolean vavr = Iterable.class.isAssignableFrom(type);
    Class<?> pair =
        requireNonNull(LibraryMethod.classBeside(type, vavr ? "io.vavr.Tuple2" : "scala.Tuple2"));
    var key = new LibraryMethod(pair, "_1");
    var value = new LibraryMethod(pair, "_2");
    var size = new LibraryMethod(type, "size");
    var has = new LibraryMethod(type, vavr ? "containsKey" : "contains", Object.class);
    var get = new LibraryMethod(type, "apply", Object.class);
    Function<Object, Iterator<?>> pairs = iterating(type);
    return new View(
        type,
        View.mapType(type),
        map ->
            new ReadOnlyMap(
                () -> size.<Integer>call(map),
                () ->
                    Sets.mapped(
                        pairs.apply(map),
                        each -> ReadOnlyMap.entry(key.call(each), value.call(each))),
                sought -> has.<Boolean>call(map, sought),
                sought -> get.call(map, sought)));
  }

  private static Function<Object, Iterator<?>> iterating(Class<?> type) {
    if (Iterable.class.isAssignableFrom(type)) {
      return list -> ((Iterable<?>) list).iterator();
    }
    var iterator = new LibraryMethod(type, "iterator");
    Class<?> iteratorType = Generics.raw(iterator.resultType());
    var hasNext = new LibraryMethod(iteratorType, "hasNext");
    var next = new LibraryMethod(iteratorType, "next");
    return list ->
        new Iterator<@Nullable Object>() {
          private final Object own = iterator.call(list);

          @Override
          public boolean hasNext() {
            return hasNext.<Boolean>call(own);
          }

          @Override
          public @Nullable Object next() {
            return next.call(own);
          }
        };
  }

  @SuppressWarnings("unchecked") // It is only read from.
  private static Iterator<Object> erased(Iterator<?> elements) {
    return (Iterator<Object>) elements;
  }
}
