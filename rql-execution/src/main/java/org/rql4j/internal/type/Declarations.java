package org.rql4j.internal.type;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The instance fields and public instance methods that some of a class's supertypes declare. */
final class Declarations {
  private final List<Class<?>> supertypes;
  private final List<Field> fields = new ArrayList<>();
  private final Map<String, List<Method>> methods = new TreeMap<>();

  /** Collects from {@code shown}, which is a part of {@code supertypes}, most specific first. */
  Declarations(List<Class<?>> supertypes, List<Class<?>> shown) {
    this.supertypes = supertypes;
    for (Class<?> type : shown) {
      fields.addAll(0, fieldsOf(type));
      for (Method method : methodsOf(type)) {
        if ((Modifier.isPublic(method.getModifiers()) || isGeneratedAccessor(method))
            && isInstanceMember(method)) {
          String name = plainName(method);
          methods.putIfAbsent(name, new ArrayList<>());
          named(name).add(method);
        }
      }
    }
  }

  /**
   * AutoValue and Immutables implement a value's accessors with the access that they were given.
   */
  private static boolean isGeneratedAccessor(Method method) {
    Class<?> type = method.getDeclaringClass();
    Class<?> base = type.getSuperclass();
    return !Modifier.isPrivate(method.getModifiers())
        && method.getParameterCount() == 0
        && base != null
        && Modifier.isAbstract(base.getModifiers())
        && (type.getName().contains("AutoValue_")
            || type.getName()
                .endsWith(
                    "Immutable"
                        + base.getName()
                            .substring(
                                Math.max(
                                        base.getName().lastIndexOf('.'),
                                        base.getName().lastIndexOf('$'))
                                    + 1)));
  }

  /** Kotlin adds a hash to the getter and setter of a value class. */
  private static String plainName(Method method) {
    String name = method.getName();
    int dash = name.indexOf('-');
    return dash > 0 && (name.startsWith("get") || name.startsWith("set") || name.startsWith("is"))
        ? name.substring(0, dash)
        : name;
  }

  /** In declaration order, base class first. */
  List<Field> fields() {
    return fields;
  }

  /** In order of name. */
  Set<String> methodNames() {
    return methods.keySet();
  }

  /** Every declaration of that name, overridden ones too, most specific first. */
  List<Method> named(String name) {
    return methods.getOrDefault(name, List.of());
  }

  /**
   * As {@link #named(String)}, in an order that is the same on every run, which that of reflection
   * is not. A parameter that may round a number, or takes anything, comes after one that does not.
   */
  List<Method> overloads(String name) {
    var sorted = new ArrayList<>(named(name));
    if (sorted.size() > 1) {
      sorted.sort(Comparator.comparing(Declarations::sortKey));
    }
    return sorted;
  }

  private static String sortKey(Method method) {
    var key = new StringBuilder();
    for (Class<?> type : method.getParameterTypes()) {
      int looseness =
          List.of(Double.class, Float.class, Object.class).indexOf(Generics.boxed(type));
      key.append(looseness + 1).append(type.getName()).append(' ');
    }
    return key.toString();
  }

  List<Method> named(String name, int parameterCount) {
    var matching = new ArrayList<Method>();
    for (Method method : named(name)) {
      if (method.getParameterCount() == parameterCount) {
        matching.add(method);
      }
    }
    return matching;
  }

  /** The method or, if its module forbids that, a declaration of it in a public supertype. */
  @Nullable Method accessible(Method method) {
    if (method.trySetAccessible()) {
      return method;
    }
    for (Class<?> type : supertypes) {
      for (Method other : methodsOf(type)) {
        if (other.getName().equals(method.getName())
            && Modifier.isPublic(other.getModifiers())
            && Arrays.equals(other.getParameterTypes(), method.getParameterTypes())
            && other.trySetAccessible()) {
          return other;
        }
      }
    }
    return null;
  }

  private static List<Field> fieldsOf(Class<?> type) {
    Field[] all;
    try {
      all = type.getDeclaredFields();
    } catch (NoClassDefFoundError optionalLibraryAbsent) {
      all = Twins.fieldsOf(type);
    }
    var own = new ArrayList<Field>();
    for (Field field : all) {
      if (isInstanceMember(field)) {
        own.add(field);
      }
    }
    return own;
  }

  static Method[] methodsOf(Class<?> type) {
    try {
      return type.getDeclaredMethods();
    } catch (NoClassDefFoundError optionalLibraryAbsent) {
      return Twins.methodsOf(type);
    }
  }

  /** A dollar sign marks what a compiler or a bytecode enhancer added. */
  private static boolean isInstanceMember(java.lang.reflect.Member member) {
    return !Modifier.isStatic(member.getModifiers())
        && !member.isSynthetic()
        && member.getName().indexOf('$') < 0;
  }
}
