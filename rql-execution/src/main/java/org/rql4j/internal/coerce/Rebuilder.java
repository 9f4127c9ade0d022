package org.rql4j.internal.coerce;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.InlineClass;
import org.rql4j.internal.type.Member;

/**
 * Makes changed copies of an immutable class that is no record, such as a Kotlin data class or
 * Lombok's {@code @Value}. The class defines equality, and a constructor takes its fields in order.
 */
public final class Rebuilder {
  private final Constructor<?> constructor;

  /** Those that the constructor takes come first. */
  private final List<Field> fields;

  private Rebuilder(Constructor<?> constructor, List<Field> fields) {
    this.constructor = constructor;
    this.fields = fields;
  }

  /** Whether a copy of the member's owner can be made with another value for it. */
  public static boolean canChange(Member member) {
    Field field = member.field();
    if (member.has(Member.Trait.COMPONENT) || field == null) {
      return member.has(Member.Trait.COMPONENT);
    }
    Rebuilder rebuilder = of(member.owner());
    return rebuilder != null && rebuilder.taken().contains(field);
  }

  /** Null if the class is of no such kind. */
  public static @Nullable Rebuilder of(Class<?> type) {
    try {
      if (type.getMethod("equals", Object.class).getDeclaringClass() != type) {
        return null;
      }
      List<Field> fields = fieldsOf(type);
      Constructor<?> best = null;
      for (Constructor<?> each : type.getDeclaredConstructors()) {
        if (takes(each, fields)
            && (best == null || each.getParameterCount() > best.getParameterCount())) {
          best = each;
        }
      }
      return best != null
              && (Modifier.isPublic(best.getModifiers()) || offersCopies(type))
              && best.trySetAccessible()
              && fields.stream().allMatch(Field::trySetAccessible)
          ? new Rebuilder(best, fields)
          : null;
    } catch (NoSuchMethodException | NoClassDefFoundError unknowable) {
      return null;
    }
  }

  private static List<Field> fieldsOf(Class<?> type) {
    var fields = new ArrayList<Field>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        boolean cache = field.getName().endsWith("$delegate");
        if (!cache && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static boolean takes(Constructor<?> constructor, List<Field> fields) {
    List<Class<?>> types = List.of(constructor.getParameterTypes());
    return types.size() <= fields.size()
        && types.equals(fields.stream().limit(types.size()).map(Field::getType).toList());
  }

  /** A hidden constructor may skip the checks of a factory, unless a generator wrote both. */
  private static boolean offersCopies(Class<?> type) {
    return !Modifier.isPublic(type.getModifiers())
        || Arrays.stream(type.getMethods())
            .map(Method::getName)
            .anyMatch(name -> name.matches("copy(-.*)?|builder|toBuilder"));
  }

  private List<Field> taken() {
    return fields.subList(0, constructor.getParameterCount());
  }

  /**
   * A copy with these values. It throws a {@link ConversionException} unless it has all the rest as
   * well.
   */
  public Object copy(Run run, Object base, Map<Member, @Nullable Object> changes) {
    String name = run.model(base).name();
    try {
      List<Field> taken = taken();
      var kept = new ArrayList<>(taken);
      @Nullable Object[] values = new Object[taken.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = taken.get(i).get(base);
      }
      if (taken.size() < fields.size()) {
        // A further field is safe to leave behind if the constructor derives it from the others.
        requireSame(name, fields, base, constructor.newInstance(values));
      }
      for (Map.Entry<Member, @Nullable Object> change : changes.entrySet()) {
        int position = taken.indexOf(change.getKey().field());
        if (position < 0) {
          throw new ConversionException(
              "the statement both replaces it and writes into it; use two statements");
        }
        values[position] = bare(change.getValue(), taken.get(position));
        kept.remove(taken.get(position));
      }
      Object copy = constructor.newInstance(values);
      requireSame(name, kept, base, copy);
      return copy;
    } catch (ReflectiveOperationException e) {
      throw new ConversionException(
          "the constructor of "
              + name
              + " threw "
              + Thrown.text(run, Construction.causeOf(e), base));
    }
  }

  private static void requireSame(String name, List<Field> fields, Object base, Object copy)
      throws IllegalAccessException {
    for (Field field : fields) {
      if (!Objects.deepEquals(field.get(base), field.get(copy))) {
        throw new ConversionException(
            "a changed copy of " + name + " would lose its field " + field.getName());
      }
    }
  }

  /** Kotlin keeps a value class in a field without its box. */
  private static @Nullable Object bare(@Nullable Object value, Field field) {
    boolean fits = value == null || Generics.boxed(field.getType()).isInstance(value);
    InlineClass inline = fits || value == null ? null : InlineClass.of(value.getClass());
    return inline == null ? value : inline.unbox(value);
  }
}
