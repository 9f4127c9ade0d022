package org.rql4j.internal.type;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Erases and resolves generic types. */
public final class Generics {
  private Generics() {}

  /** The class that a type erases to. */
  public static Class<?> raw(Type type) {
    if (type instanceof Class<?> plain) {
      return plain;
    } else if (type instanceof ParameterizedType generic) {
      return (Class<?>) generic.getRawType();
    } else if (type instanceof GenericArrayType array) {
      return raw(array.getGenericComponentType()).arrayType();
    } else if (type instanceof WildcardType wildcard) {
      return raw(wildcard.getUpperBounds()[0]);
    }
    return raw(((TypeVariable<?>) type).getBounds()[0]);
  }

  /** The box of a primitive class; any other class as it is. */
  public static Class<?> boxed(Class<?> type) {
    return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
  }

  /** The class, its superclasses, then its interfaces nearest first, then {@code Object}. */
  public static List<Class<?>> supertypes(Class<?> type) {
    var all = new ArrayList<Class<?>>();
    for (Class<?> c = type; c != null && c != Object.class; c = c.getSuperclass()) {
      all.add(c);
    }
    for (int i = 0; i < all.size(); i++) {
      for (Class<?> implemented : all.get(i).getInterfaces()) {
        if (!all.contains(implemented)) {
          all.add(implemented);
        }
      }
    }
    all.add(Object.class);
    return all;
  }

  /** How {@code type} binds a type parameter of its supertype {@code family}; else its bound. */
  public static Type argument(Type type, Class<?> family, int position) {
    return resolve(family.getTypeParameters()[position], type);
  }

  /** The element type of an array or iterable type. */
  public static Type elementType(Type list) {
    if (list instanceof GenericArrayType array) {
      return array.getGenericComponentType();
    }
    Class<?> raw = raw(list);
    return raw.isArray() ? raw.getComponentType() : argument(list, Iterable.class, 0);
  }

  /** Replaces the variables and wildcards in {@code type} by what {@code owner} says of them. */
  public static Type resolve(Type type, Type owner) {
    return resolve(type, owner, true);
  }

  /** An inner class may extend its outer one, so a supertype's arguments cannot be inherited. */
  private static Type resolve(Type type, Type owner, boolean inherited) {
    if (type instanceof TypeVariable<?> variable) {
      Type bound =
          inherited || variable.getGenericDeclaration() == raw(owner)
              ? bindingOf(variable, owner)
              : null;
      return bound == null ? raw(variable) : bound;
    } else if (type instanceof WildcardType wildcard) {
      return resolve(wildcard.getUpperBounds()[0], owner, inherited);
    } else if (type instanceof GenericArrayType array) {
      return raw(resolve(array.getGenericComponentType(), owner, inherited)).arrayType();
    } else if (type instanceof ParameterizedType generic) {
      var arguments = new ArrayList<Type>();
      boolean exact = isExact(generic);
      for (Type argument : generic.getActualTypeArguments()) {
        arguments.add(resolve(argument, owner, inherited));
        if (argument instanceof TypeVariable<?> variable) {
          exact &=
              (inherited || variable.getGenericDeclaration() == raw(owner))
                  && isBound(variable, owner);
        }
      }
      return new Resolved(Twins.real(raw(generic)), arguments, exact);
    }
    return type instanceof Class<?> plain ? Twins.real(plain) : type;
  }

  /** Whether it says what its type parameters stand for, which a raw type or wildcard does not. */
  public static boolean isExact(Type type) {
    if (type instanceof Resolved resolved) {
      return resolved.exact;
    }
    return type instanceof ParameterizedType generic
        ? Arrays.stream(generic.getActualTypeArguments()).noneMatch(WildcardType.class::isInstance)
        : raw(type).getTypeParameters().length == 0;
  }

  /** Whether {@code owner} says what exactly the variable stands for. */
  public static boolean isBound(TypeVariable<?> variable, Type owner) {
    Type bound = bindingOf(variable, owner);
    // A bound such as Object may be all that a wildcard has left.
    return bound != null && (isExact(owner) || Modifier.isFinal(raw(bound).getModifiers()));
  }

  /** The type of an instance of {@code runtime}, with the arguments that its declaration gives. */
  public static Type narrowed(Type declared, Class<?> runtime) {
    Class<?> family = raw(declared);
    TypeVariable<?>[] own = runtime.getTypeParameters();
    if (!(declared instanceof ParameterizedType generic)
        || own.length == 0
        || !family.isAssignableFrom(runtime)) {
      return runtime;
    } else if (family == runtime) {
      return declared;
    }
    var arguments = new ArrayList<Type>();
    boolean exact = isExact(declared);
    Type[] given = generic.getActualTypeArguments();
    for (TypeVariable<?> variable : own) {
      // Where a marker for the variable ends up shows which argument it is.
      List<Type> marked =
          Arrays.stream(own)
              .<Type>map(each -> each.equals(variable) ? Void.class : Object.class)
              .toList();
      int position = given.length - 1;
      while (position >= 0
          && argument(new Resolved(runtime, marked, true), family, position) != Void.class) {
        position--;
      }
      arguments.add(position < 0 ? raw(variable) : given[position]);
      exact &= position >= 0;
    }
    return new Resolved(runtime, arguments, exact);
  }

  /** The type of a field in {@code owner}; its erasure if it names a class that is absent. */
  static Type valueType(Field field, Class<?> owner) {
    try {
      return resolve(field.getGenericType(), owner);
    } catch (TypeNotPresentException | NoClassDefFoundError optionalLibraryAbsent) {
      return field.getType();
    }
  }

  /** As {@link #valueType}, for what a method returns. */
  static Type resultType(Method method, Class<?> owner) {
    try {
      return resolve(method.getGenericReturnType(), owner);
    } catch (TypeNotPresentException | NoClassDefFoundError optionalLibraryAbsent) {
      return method.getReturnType();
    }
  }

  /** As {@link #valueType}, for what a method takes. */
  static Type parameterType(Method method, int position, Class<?> owner) {
    try {
      return resolve(method.getGenericParameterTypes()[position], owner);
    } catch (TypeNotPresentException | NoClassDefFoundError optionalLibraryAbsent) {
      return method.getParameterTypes()[position];
    }
  }

  /** The type {@code Map<key, value>}. */
  public static Type mapOf(Type key, Type value) {
    return new Resolved(Map.class, List.of(key, value), true);
  }

  /** The type {@code List<element>}. */
  public static Type listOf(Type element) {
    return new Resolved(List.class, List.of(element), true);
  }

  /** The classes that a type mentions: its own, its elements' and its arguments'. */
  public static List<Class<?>> mentioned(Type type) {
    Class<?> raw = raw(type);
    var all = new ArrayList<Class<?>>(List.of(raw));
    if (raw.isArray()) {
      all.addAll(mentioned(raw.getComponentType()));
    } else if (type instanceof ParameterizedType generic) {
      for (Type argument : generic.getActualTypeArguments()) {
        all.addAll(mentioned(argument));
      }
    }
    return all;
  }

  private static @Nullable Type bindingOf(TypeVariable<?> variable, Type owner) {
    Class<?> raw = raw(owner);
    if (!(variable.getGenericDeclaration() instanceof Class<?> family)
        || !family.isAssignableFrom(raw)) {
      return null;
    }
    if (raw == family) {
      int position = Arrays.asList(family.getTypeParameters()).indexOf(variable);
      return owner instanceof ParameterizedType generic
          ? resolve(generic.getActualTypeArguments()[position], Object.class)
          : null;
    }
    for (Type implemented : raw.getGenericInterfaces()) {
      if (family.isAssignableFrom(raw(implemented))) {
        return bindingOf(variable, resolve(implemented, owner, false));
      }
    }
    Type base = raw.getGenericSuperclass();
    return base == null ? null : bindingOf(variable, resolve(base, owner, false));
  }

  private record Resolved(Class<?> raw, List<Type> arguments, boolean exact)
      implements ParameterizedType {
    @Override
    public Type[] getActualTypeArguments() {
      return arguments.toArray(new Type[0]);
    }

    @Override
    public Type getRawType() {
      return raw;
    }

    @Override
    public @Nullable Type getOwnerType() {
      return raw.getDeclaringClass();
    }
  }
}
