package org.rql4j.internal.type;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells from names and types which fields, getters and setters of a class belong together. */
final class Conventions {
  /** A field of such a name is a cache, and the method is no accessor. */
  private static final List<String> OF_EVERY_OBJECT = List.of("hashCode", "toString");

  private final Class<?> type;
  private final Declarations declared;

  Conventions(Class<?> type, Declarations declared) {
    this.type = type;
    this.declared = declared;
  }

  /** {@code getUrl} and {@code isOpen} give {@code url} and {@code open}; others give null. */
  @Nullable String propertyName(String methodName) {
    int prefix = methodName.startsWith("get") ? 3 : methodName.startsWith("is") ? 2 : 0;
    List<Method> methods = prefix == 0 ? List.of() : declared.named(methodName, 0);
    if (methods.isEmpty() || methodName.length() == prefix) {
      return null;
    }
    Class<?> result = methods.get(0).getReturnType();
    if (result == void.class || (prefix == 2 && Generics.boxed(result) != Boolean.class)) {
      return null;
    }
    String rest = methodName.substring(prefix);
    boolean secondIsUpper = rest.length() > 1 && Character.isUpperCase(rest.charAt(1));
    if (Character.isLowerCase(rest.charAt(0))) {
      // IDEs write getxPos() for a field xPos; getaway() and isolate() are no getters.
      return secondIsUpper ? rest : null;
    }
    return secondIsUpper ? rest : Character.toLowerCase(rest.charAt(0)) + rest.substring(1);
  }

  /** Allows for the field styles {@code _size}, {@code size_}, {@code mSize} and {@code isOpen}. */
  static @Nullable String propertyBackedBy(Field field, Set<String> properties) {
    String name = field.getName();
    if (properties.contains(name)) {
      return name;
    }
    String plain = name.replace("_", "");
    String bare = null;
    for (String prefix : List.of("m", "is")) {
      int end = prefix.length();
      if (name.startsWith(prefix)
          && name.length() > end
          && !Character.isLowerCase(name.charAt(end))) {
        bare = plain.substring(end);
      }
    }
    for (String property : properties) {
      String spelled = property.replace("_", "");
      if (spelled.equalsIgnoreCase(plain) || spelled.equalsIgnoreCase(bare)) {
        return property;
      }
    }
    return null;
  }

  /** A public field keeps its name, and so does the {@code xPos} behind {@code getXPos()}. */
  static boolean keepsFieldName(Field field, String property) {
    return field.getName().equalsIgnoreCase(property)
        && (Modifier.isPublic(field.getModifiers()) || Character.isUpperCase(property.charAt(0)));
  }

  /** A method named as the field counts only if it can return the field, unlike a builder's. */
  boolean hasAccessor(Field field) {
    List<Method> methods = declared.named(field.getName(), 0);
    if (methods.isEmpty() || OF_EVERY_OBJECT.contains(field.getName())) {
      return false;
    }
    Class<?> result = methods.get(0).getReturnType();
    boolean unwraps = isHolder(field.getType()) && result != void.class && !related(result, type);
    return related(result, field.getType()) || isHolder(result) || unwraps;
  }

  /** The bean or fluent setter of a member whose getter gives that type. */
  @Nullable Method setter(String name, Type given, @Nullable Field field) {
    String capitalized = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    var candidates = new ArrayList<>(declared.named("set" + capitalized, 1));
    candidates.addAll(declared.named("set" + name, 1));
    if (name.length() > 2 && name.startsWith("is") && Character.isUpperCase(name.charAt(2))) {
      // Kotlin pairs isLabel() with setLabel(), whatever their type.
      candidates.addAll(declared.named("set" + name.substring(2), 1));
    }
    if (field != null && hasAccessor(field)) {
      for (Method fluent : declared.named(field.getName(), 1)) {
        // With any other result it is a lookup, such as items(int index).
        if (fluent.getReturnType() == void.class || related(fluent.getReturnType(), type)) {
          candidates.add(fluent);
        }
      }
    }
    return bestSetter(candidates, given);
  }

  /** The one that takes what the getter gives, else a related type or an Optional's content. */
  private @Nullable Method bestSetter(List<Method> candidates, Type given) {
    Class<?> wanted = Generics.raw(given);
    Method nearest = null;
    for (Method candidate : candidates) {
      Class<?> taken = Generics.raw(Generics.parameterType(candidate, 0, type));
      if (taken == wanted) {
        return candidate;
      }
      if (nearest == null && (related(taken, wanted) || isHolder(wanted))) {
        nearest = candidate;
      }
    }
    return nearest;
  }

  private static boolean related(Class<?> one, Class<?> other) {
    Class<?> a = Generics.boxed(one);
    Class<?> b = Generics.boxed(other);
    return a.isAssignableFrom(b) || b.isAssignableFrom(a);
  }

  private static boolean isHolder(Class<?> type) {
    return type.getName().startsWith("java.util.Optional")
        || type.getName().endsWith(".Optional")
        || type.getName().endsWith(".Option")
        || type.getName().startsWith("java.util.concurrent.atomic.");
  }
}
