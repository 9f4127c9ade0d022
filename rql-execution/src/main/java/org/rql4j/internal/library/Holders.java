package org.rql4j.internal.library;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.value.Numbers;

/** The types that hold one value or none. */
final class Holders {
  private Holders() {}

  /** It reads as what one of its methods gives. */
  static TypeAdapter<?> reading(Class<?> type, String method) {
    var reader = new LibraryMethod(type, method);
    return new Holder(type, reader.resultType(), reader::call);
  }

  static TypeAdapter<?> optional(Class<?> type, String isPresent, String factory) {
    var present = new LibraryMethod(type, isPresent);
    var get = new LibraryMethod(type, "get");
    return new Holder(
        type,
        type.getTypeParameters()[0],
        option -> present.<Boolean>call(option) ? get.call(option) : null) {
      @Override
      public Object wrap(@Nullable Object content) {
        return new LibraryMethod(type, factory, Object.class).call(content);
      }
    };
  }

  /** A value that has not been computed yet reads as not loaded, and stays so. */
  static TypeAdapter<?> lazy(Class<?> type, String isComputed, String getter) {
    var computed = new LibraryMethod(type, isComputed);
    return new Holder(type, type.getTypeParameters()[0], new LibraryMethod(type, getter)::call) {
      @Override
      public boolean isLoaded(Object lazy) {
        return computed.<Boolean>call(lazy);
      }
    };
  }

  /** A number that is kept as the text that it was parsed from. */
  static TypeAdapter<?> numberText(Class<?> type) {
    return new Holder(
        type,
        Number.class,
        number -> {
          String text = number.toString();
          try {
            var digits = new BigDecimal(text);
            return digits.scale() == 0
                ? Numbers.narrow(digits.toBigInteger())
                : Numbers.canonical(digits);
          } catch (NumberFormatException notFinite) {
            return Double.valueOf(text);
          }
        });
  }

  static TypeAdapter<?> withNature(Class<?> type, Nature nature) {
    return new TypeAdapter<Object>(Libraries.erased(type)) {
      @Override
      public Nature nature() {
        return nature;
      }

      @Override
      public int priority() {
        return 1;
      }
    };
  }
}
