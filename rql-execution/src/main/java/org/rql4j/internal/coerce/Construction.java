package org.rql4j.internal.coerce;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.type.Member;

/** Runs the constructors of plain classes and of records. */
public final class Construction {
  private Construction() {}

  /** Whether the class has a constructor without parameters that is meant to be used. */
  static boolean isPlain(Class<?> type) {
    try {
      plainConstructor(type);
      return true;
    } catch (NoSuchMethodException none) {
      return false;
    }
  }

  static Object plain(Class<?> type) throws ReflectiveOperationException {
    return plainConstructor(type).newInstance();
  }

  private static Constructor<?> plainConstructor(Class<?> type) throws NoSuchMethodException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    // The default constructor of a private class is private, but guards no singleton.
    boolean guarded =
        Modifier.isPrivate(constructor.getModifiers()) && !Modifier.isPrivate(type.getModifiers());
    if (guarded || Modifier.isAbstract(type.getModifiers()) || !constructor.trySetAccessible()) {
      throw new NoSuchMethodException(type.getName());
    }
    return constructor;
  }

  /**
   * A record with these components. It throws a {@link ConversionException} if its constructor
   * does.
   *
   * @param base gives the other components, hidden ones too; without it they are empty
   */
  public static Object record(
      Run run, Class<?> type, @Nullable Object base, Map<String, @Nullable Object> given) {
    RecordComponent[] components = type.getRecordComponents();
    var types = new Class<?>[components.length];
    @Nullable Object[] values = new Object[components.length];
    boolean holdsSecret = false;
    try {
      for (int i = 0; i < components.length; i++) {
        String name = components[i].getName();
        types[i] = components[i].getType();
        if (given.containsKey(name)) {
          values[i] = given.get(name);
        } else {
          values[i] = base == null ? emptyValue(run, types[i]) : componentOf(base, components[i]);
          Member member = run.models().of(type).members().find(name);
          holdsSecret |= base != null && (member == null || !member.isPlain());
        }
      }
      Constructor<?> canonical = type.getDeclaredConstructor(types);
      canonical.trySetAccessible();
      return canonical.newInstance(values);
    } catch (ReflectiveOperationException e) {
      Throwable cause = causeOf(e);
      throw new ConversionException(
          "the constructor of "
              + run.models().names().of(type)
              + " threw "
              + (holdsSecret ? Thrown.name(cause) : Thrown.text(run, cause)));
    }
  }

  /** What the host's code threw, without reflection's wrapper. */
  static Throwable causeOf(Throwable thrown) {
    return thrown instanceof InvocationTargetException e ? e.getTargetException() : thrown;
  }

  /** The field comes first, as an accessor may show something other than what is stored. */
  private static @Nullable Object componentOf(Object record, RecordComponent component)
      throws ReflectiveOperationException {
    Field field = record.getClass().getDeclaredField(component.getName());
    return field.trySetAccessible() ? field.get(record) : component.getAccessor().invoke(record);
  }

  private static @Nullable Object emptyValue(Run run, Class<?> type) {
    if (type.isPrimitive()) {
      return Array.get(Array.newInstance(type, 1), 0);
    }
    WrapperAdapter<Object> wrapper = run.models().of(type).wrapper();
    Object empty = wrapper == null ? null : wrapper.wrap(null);
    return type.isInstance(empty) ? empty : null;
  }
}
