package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Json;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Accessor;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.Setter;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.internal.type.TypeNames;

/**
 * Finds the types that a container takes. Where no declaration tells, as for a map that is a
 * source, its contents do: a {@code Long} among {@code Integer}s would fail in the host, later.
 */
public final class Erasure {
  private static final int SAMPLE = 64;

  private Erasure() {}

  public static Type elementType(Run run, Type declared, @Nullable Object list) {
    Class<?> raw = Generics.raw(declared);
    Type adapted = adaptedPart(raw, list);
    if (adapted != null) {
      return adapted;
    } else if (raw.isArray() || (list != null && list.getClass().isArray())) {
      boolean narrower = list != null && list.getClass() != raw;
      return Generics.elementType(narrower ? requireNonNull(list).getClass() : declared);
    }
    Collection<?> contents = list instanceof Collection<?> all ? all : List.of();
    return argument(run, declared, list, Iterable.class, 0, contents);
  }

  public static Type keyType(Run run, Type declared, @Nullable Map<?, ?> map) {
    if (declared == Json.class || (map instanceof Container && Container.isRecord(map))) {
      return String.class;
    }
    return argument(run, declared, map, Map.class, 0, map == null ? List.of() : map.keySet());
  }

  public static Type valueType(Run run, Type declared, @Nullable Map<?, ?> map) {
    Type adapted = adaptedPart(declared, map);
    if (adapted != null) {
      return adapted;
    }
    return argument(run, declared, map, Map.class, 1, map == null ? List.of() : map.values());
  }

  /** What a container takes whatever its declaration says; null if that has to tell. */
  private static @Nullable Type adaptedPart(Type declared, @Nullable Object container) {
    Type own = container instanceof Container view ? view.adapter().elementType() : null;
    if (own != null && own != Object.class) {
      return own;
    }
    return declared == Json.class ? declared : null;
  }

  /** What a write to the member takes, given how its owner is declared. */
  public static Type memberType(Member member, Type declared) {
    Setter setter = member.setter();
    Type known = setter == null ? member.type() : setter.type();
    Accessor accessor = member.accessor();
    Object via = setter != null ? setter.via() : accessor == null ? null : accessor.target();
    if (!(declared instanceof ParameterizedType) || Generics.raw(declared) != member.owner()) {
      return known;
    } else if (via instanceof Method method) {
      Type written =
          setter == null ? method.getGenericReturnType() : method.getGenericParameterTypes()[0];
      return Generics.resolve(written, declared);
    }
    return via instanceof Field field ? Generics.resolve(field.getGenericType(), declared) : known;
  }

  private static Type argument(
      Run run,
      Type declared,
      @Nullable Object container,
      Class<?> family,
      int position,
      Collection<?> contents) {
    Type told = Generics.argument(declared, family, position);
    if (told != Object.class || container == null) {
      return told;
    }
    Type bound = Generics.argument(container.getClass(), family, position);
    return bound != Object.class || declared instanceof ParameterizedType
        ? bound
        : commonType(run, contents);
  }

  private static Class<?> commonType(Run run, Collection<?> contents) {
    Class<?> common = null;
    Iterator<?> all = contents.iterator();
    for (int i = 0; i < SAMPLE && all.hasNext(); i++) {
      Object each = all.next();
      Class<?> family = each == null ? common : familyOf(run, each);
      if (common != null && family != common) {
        return Object.class;
      }
      common = family;
    }
    return common == null ? Object.class : common;
  }

  /** The widest type that a declaration is likely to have given the value. */
  private static Class<?> familyOf(Run run, Object value) {
    TypeModel model = run.model(value);
    if (model.scalar() != null) {
      return Generics.raw(model.scalar().target());
    }
    for (Class<?> family : List.of(List.class, Set.class, Collection.class, Map.class)) {
      if (family.isInstance(value)) {
        return family;
      }
    }
    Class<?> top = TypeNames.nearestNamed(value.getClass());
    while (top.getSuperclass() != null && !TypeModels.isJdk(top.getSuperclass())) {
      top = top.getSuperclass();
    }
    Class<?>[] interfaces = top.getInterfaces();
    boolean behindInterface =
        model.kind() != Kind.ENUM && interfaces.length == 1 && interfaces[0].isSealed();
    return behindInterface && !TypeModels.isJdk(top) ? interfaces[0] : top;
  }
}
