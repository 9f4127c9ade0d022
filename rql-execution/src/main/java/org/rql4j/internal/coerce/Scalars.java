package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Enums;
import org.rql4j.internal.value.NumberArithmetic;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;

/** The built-in conversions to numbers, enums and characters. */
final class Scalars {
  private Scalars() {}

  /** Null if no rule leads from the value to the type. */
  @SuppressWarnings("UnnecessaryStringBuilder") // It is the type that was asked for.
  static @Nullable Object convert(Run run, Object value, Class<?> wanted) {
    if (wanted.isEnum()) {
      boolean named = value instanceof String || Numbers.isNumber(value);
      return named ? entry(run, requireNonNull(Texts.printed(run, value)), wanted) : null;
    }
    if (!(value instanceof String text)) {
      return null;
    }
    if (wanted == Character.class) {
      return text.length() == 1 ? text.charAt(0) : null;
    } else if (wanted == StringBuilder.class) {
      return new StringBuilder(text);
    }
    return wanted == StringBuffer.class ? new StringBuffer(text) : null;
  }

  private static Enum<?> entry(Run run, String text, Class<?> type) {
    List<Enum<?>> found = Enums.candidates(type, text);
    if (found.size() == 1) {
      return found.get(0);
    }
    List<Enum<?>> listed = found.isEmpty() ? Enums.entries(type) : found;
    throw new ConversionException(
        MessageText.value(run, text)
            + (found.isEmpty() ? " is not a constant of " : " matches several constants of ")
            + run.models().names().of(type)
            + "; write one of "
            + MessageText.names(listed.stream().map(Enum::name).toList()));
  }

  /** The number as a primitive, boxed or big number type. */
  static Number number(Run run, Number number, Class<?> type) {
    Number converted = exactly(number, type);
    if (converted == null) {
      throw new ConversionException(
          "expected " + expected(run, type) + ", but got " + MessageText.value(run, number));
    }
    return converted;
  }

  private static @Nullable Number exactly(Number number, Class<?> type) {
    if (type == double.class || type == Double.class) {
      double wide = Numbers.toDouble(number);
      return Double.isInfinite(wide) && Numbers.isFinite(number) ? null : (Number) wide;
    } else if (type == float.class || type == Float.class) {
      float narrow = number.floatValue();
      return Float.isInfinite(narrow) && Numbers.isFinite(number) ? null : (Number) narrow;
    } else if (!Numbers.isFinite(number)) {
      return null;
    } else if (type == BigDecimal.class) {
      return Numbers.toDecimal(number);
    } else if (Numbers.isLong(number)) {
      return whole(number.longValue(), type);
    }
    BigDecimal digits = Numbers.toDecimal(number).stripTrailingZeros();
    if (digits.scale() > 0) {
      return null;
    } else if (type == BigInteger.class) {
      return NumberArithmetic.requireBounded(digits).toBigInteger();
    }
    boolean small = digits.precision() - (long) digits.scale() <= 19;
    return small && Numbers.narrow(digits.toBigInteger()) instanceof Long fitting
        ? whole(fitting, type)
        : null;
  }

  private static @Nullable Number whole(long value, Class<?> type) {
    if (type == int.class || type == Integer.class) {
      return value == (int) value ? (Number) (int) value : null;
    } else if (type == short.class || type == Short.class) {
      return value == (short) value ? (Number) (short) value : null;
    } else if (type == byte.class || type == Byte.class) {
      return value == (byte) value ? (Number) (byte) value : null;
    }
    return type == BigInteger.class ? BigInteger.valueOf(value) : (Number) value;
  }

  /** A number for a place that takes any: of the type it replaces, if that loses nothing. */
  static Number like(Run run, Number number, @Nullable Object replaced) {
    Number plain = number;
    if (number instanceof DecimalLiteral literal) {
      plain = literal.isShort() ? (Number) literal.doubleValue() : literal.digits();
    }
    if (replaced == null || run.kind(replaced) != Kind.NUMBER || !Numbers.isFinite(number)) {
      return plain;
    }
    Number same = exactly(number, replaced.getClass());
    return same != null && Numbers.toDecimal(same).compareTo(Numbers.toDecimal(number)) == 0
        ? same
        : plain;
  }

  /** A leaf of a JSON tree. An object is none: whoever prints the tree would show all it holds. */
  static Object json(Run run, Object value, @Nullable Object replaced) {
    return switch (run.kind(value)) {
      case NUMBER -> {
        boolean small = value instanceof Long whole && whole == whole.intValue();
        yield like(run, (Number) value, replaced == null && small ? (Object) 0 : replaced);
      }
      case BOOL, STRING -> value;
      case ENUM, SCALAR -> requireNonNull(Texts.printed(run, value));
      default ->
          throw new ConversionException(
              "expected a JSON value, but got " + MessageText.value(run, value));
    };
  }

  /** The type's name, and what a query may write for it. */
  static String expected(Run run, Type type) {
    Class<?> boxed = Generics.boxed(Generics.raw(type));
    TypeModel model = run.models().of(boxed);
    int bits = List.of(Byte.class, Short.class, Integer.class, Long.class).indexOf(boxed);
    String form;
    if (bits >= 0) {
      long most = Long.MAX_VALUE >> (Long.SIZE - (Byte.SIZE << bits));
      form = "a whole number from " + (-most - 1) + " to " + most;
    } else if (boxed == Character.class) {
      form = "one character in quotes";
    } else {
      form =
          switch (model.kind()) {
            case NUMBER -> boxed == BigInteger.class ? "a whole number" : "a number in its range";
            case BOOL -> "true or false";
            case STRING -> "text in quotes";
            case ENUM -> "the name of an entry, in quotes";
            case LIST -> "a list such as [a, b]";
            case MAP, STRUCT -> "a literal such as {key: value}";
            case OBJECT -> "an object such as ref(\"Type#id\")";
            default -> "its text in quotes";
          };
    }
    return run.models().names().of(type) + " (" + form + ")";
  }
}
