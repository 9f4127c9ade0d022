package org.rql4j.internal.coerce;

import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.internal.data.DecimalLiteral;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Capability;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.value.Enums;
import org.rql4j.internal.value.Numbers;
import org.rql4j.internal.value.Texts;
import org.rql4j.result.ErrorValue;

/** Converts a query's value to a Java type. */
public final class Coercion {
  private Coercion() {}

  /** Never "declined". */
  public static Coerced<Object> coerce(Run run, @Nullable Object operand, Type type) {
    Object value = Row.unwrap(operand);
    Class<?> raw = Generics.raw(type);
    Class<?> target = Generics.boxed(raw);
    if (value instanceof Missing || value instanceof ErrorValue) {
      return Coerced.refused("the value is " + run.typeName(value));
    } else if (value == null ? !raw.isPrimitive() : target.isInstance(value)) {
      return Coerced.to(value instanceof DecimalLiteral literal ? literal.doubleValue() : value);
    }
    if (value != null) {
      Object adapted = run.adapters().ask(run.models().of(target), Capability.COERCE, value, type);
      if (adapted instanceof Coerced.Converted<?> converted) {
        return Coerced.to(converted.value());
      } else if (adapted instanceof Coerced.Refused<?> refused) {
        return Coerced.refused(refused.reason());
      }
      Object converted = builtIn(run, value, target);
      if (converted != null) {
        return Coerced.to(converted);
      }
    }
    return Coerced.refused(
        "expected " + run.models().names().of(type) + ", but got " + run.typeName(value));
  }

  private static @Nullable Object builtIn(Run run, Object value, Class<?> target) {
    if (target.isEnum()) {
      String text = Texts.printed(run, value);
      return text == null ? null : Enums.find(run, target, text);
    } else if (!Numbers.isNumber(value)) {
      return null;
    }
    var number = (Number) value;
    if (target == Double.class) {
      return Numbers.toDouble(number);
    } else if (target == Float.class) {
      return number.floatValue();
    } else if (!Numbers.isFinite(number)) {
      return null;
    }
    BigDecimal digits = Numbers.toDecimal(number);
    try {
      if (target == Integer.class) {
        return digits.intValueExact();
      } else if (target == Long.class) {
        return digits.longValueExact();
      } else if (target == Short.class) {
        return digits.shortValueExact();
      } else if (target == Byte.class) {
        return digits.byteValueExact();
      } else if (target == BigInteger.class) {
        return digits.toBigIntegerExact();
      }
    } catch (ArithmeticException fractionalOrOutOfRange) {
      return null;
    }
    return target == BigDecimal.class ? digits : null;
  }
}
