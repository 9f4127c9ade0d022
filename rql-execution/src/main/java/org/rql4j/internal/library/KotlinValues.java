package org.rql4j.internal.library;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.InlineClass;

/** A Kotlin value class reads as the value inside it, as Kotlin shows that. */
final class KotlinValues extends Holder {
  private final InlineClass inline;

  private KotlinValues(
      InlineClass inline, Type content, Function<Object, @Nullable Object> reader) {
    super(inline.type(), content, reader);
    this.inline = inline;
  }

  /** Null for one that is a collection itself, such as {@code UIntArray}. */
  static @Nullable TypeAdapter<?> of(Class<?> type) {
    InlineClass inline = Collection.class.isAssignableFrom(type) ? null : InlineClass.of(type);
    if (inline == null) {
      return null;
    }
    return switch (type.getName()) {
      case "kotlin.UByte", "kotlin.UShort", "kotlin.UInt", "kotlin.ULong" ->
          new KotlinValues(
              inline, BigInteger.class, value -> Messages.unsigned(inline.unbox(value)));
      case "kotlin.time.Duration" -> {
        var seconds = new LibraryMethod(type, "getInWholeSeconds-impl", long.class);
        var nanos = new LibraryMethod(type, "getNanosecondsComponent-impl", long.class);
        yield new KotlinValues(
            inline,
            Duration.class,
            value ->
                Duration.ofSeconds(
                    seconds.<Long>call(inline.unbox(value)),
                    nanos.<Integer>call(inline.unbox(value))));
      }
      default -> {
        InlineClass inner = inline.inner();
        yield inner == null
            ? new KotlinValues(inline, inline.contentType(), inline::unbox)
            : new KotlinValues(inline, inner.type(), value -> inner.box(inline.unbox(value)));
      }
    };
  }

  @Override
  public @Nullable Object wrap(@Nullable Object content) {
    Class<?> type = inline.type();
    if (content == null) {
      return null;
    }
    if (type.getName().equals("kotlin.time.Duration")) {
      Class<?> parser = requireNonNull(LibraryMethod.classBeside(type, "kotlin.time.DurationKt"));
      Class<?> unit = requireNonNull(LibraryMethod.classBeside(type, "kotlin.time.DurationUnit"));
      var duration = (Duration) content;
      // Beyond a century Kotlin counts milliseconds. The units are declared from the smallest.
      boolean precise = duration.abs().toDays() < 36_500;
      return inline.box(
          new LibraryMethod(parser, "toDuration", long.class, unit)
              .call(
                  precise ? duration.toNanos() : duration.toMillis(),
                  unit.getEnumConstants()[precise ? 0 : 2]));
    } else if (type.getName().startsWith("kotlin.U") && content instanceof BigInteger whole) {
      Object bits = narrowed(whole, inline.contentType());
      return whole.toString().equals(String.valueOf(Messages.unsigned(bits)))
          ? inline.box(bits)
          : null;
    }
    InlineClass inner = inline.inner();
    return inline.construct(inner == null ? content : inner.unbox(content));
  }

  private static Object narrowed(BigInteger whole, Type type) {
    if (type == byte.class) {
      return whole.byteValue();
    } else if (type == short.class) {
      return whole.shortValue();
    }
    return type == int.class ? (Object) whole.intValue() : (Object) whole.longValue();
  }
}
