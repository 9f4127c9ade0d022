package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Collection;
import java.util.HashSet;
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
    Type written = writtenType(member);
    if (written == null) {
      Setter setter = member.setter();
      return setter == null ? member.type() : setter.type();
    }
    return Generics.resolve(written, Generics.narrowed(declared, member.owner()));
  }

  /** Whether the member's type is a variable of which the declaration does not tell enough. */
  public static boolean isErased(Member member, Type declared) {
    return writtenType(member) instanceof TypeVariable<?> variable
        && !Generics.isBound(variable, Generics.narrowed(declared, member.owner()));
  }

  /** The type in the source of the setter or field, if its class has type parameters. */
  private static @Nullable Type writtenType(Member member) {
    Setter setter = member.setter();
    Accessor accessor = member.accessor();
    Object via = setter != null ? setter.via() : accessor == null ? null : accessor.target();
    if (member.owner().getTypeParameters().length == 0) {
      return null;
    } else if (via instanceof Method method) {
      return setter == null ? method.getGenericReturnType() : method.getGenericParameterTypes()[0];
    }
    return via instanceof Field field ? field.getGenericType() : null;
  }

  /** How the members that a query has read declare an item; its class if they do not agree. */
  public static Type itemType(Run run, Class<?> runtime) {
    var found = new HashSet<Type>();
    for (Member member :
        runtime.getTypeParameters().length == 0 ? Set.<Member>of() : run.membersRead()) {
      collect(member.type(), runtime, found);
    }
    return found.size() == 1 ? found.iterator().next() : runtime;
  }

  private static void collect(Type type, Class<?> runtime, Set<Type> found) {
    if (Generics.raw(type).isAssignableFrom(runtime)) {
      found.add(Generics.narrowed(type, runtime));
    }
    if (type instanceof ParameterizedType generic && TypeModels.isJdk(Generics.raw(type))) {
      for (Type argument : generic.getActualTypeArguments()) {
        collect(argument, runtime, found);
      }
    }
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
    return bound != Object.class
            || (declared instanceof ParameterizedType && Generics.isExact(declared))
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
  public static Class<?> familyOf(Run run, Object value) {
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
