package org.rql4j.internal.type;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.annotation.RqlDescription;
import org.rql4j.annotation.RqlHidden;
import org.rql4j.annotation.RqlId;
import org.rql4j.annotation.RqlInclude;
import org.rql4j.annotation.RqlReadOnly;
import org.rql4j.annotation.RqlReference;
import org.rql4j.internal.type.Member.Trait;

/** Finds the members that a class has by Java's conventions: fields, getters and accessors. */
final class MemberDiscovery {
  private final Class<?> type;
  private final Declarations declared;
  private final PerClass<Map<AccessibleObject, Accessor>> accessors;
  private final Set<String> hidden = new HashSet<>();

  MemberDiscovery(
      Class<?> type, Declarations declared, PerClass<Map<AccessibleObject, Accessor>> accessors) {
    this.type = type;
    this.declared = declared;
    this.accessors = accessors;
  }

  Declarations declarations() {
    return declared;
  }

  /** The names of members that an annotation hides. */
  Set<String> hidden() {
    return hidden;
  }

  /** Members in field order, base class first, then the getters that no field backs, by name. */
  Map<String, Member> members(AccessPolicy policy, List<Predicate<Field>> included) {
    var getters = new TreeMap<String, String>();
    for (String method : declared.methodNames()) {
      String property = propertyName(method);
      if (property != null) {
        getters.putIfAbsent(property, method);
      }
    }
    var members = new LinkedHashMap<String, Member>();
    var backed = new HashSet<String>();
    for (Field field : declared.fields()) {
      String property = propertyBackedBy(field, getters.keySet());
      boolean visible = isVisible(field, policy, included);
      if (type.isRecord() || (property == null && hasAccessor(field))) {
        put(members, fromGetter(field.getName(), field.getName(), field, visible));
      } else if (property != null) {
        String name = keepsFieldName(field, property) ? field.getName() : property;
        put(members, fromGetter(name, requireNonNull(getters.get(property)), field, visible));
      } else if (visible) {
        put(members, fromField(field));
      }
      backed.add(property);
    }
    for (Map.Entry<String, String> getter : getters.entrySet()) {
      String name = getter.getKey();
      Member member =
          backed.contains(name) ? null : fromGetter(name, getter.getValue(), null, false);
      if (member != null) {
        boolean vouched =
            declared.named(getter.getValue(), 0).stream()
                .anyMatch(method -> method.isAnnotationPresent(RqlInclude.class));
        member.mark(Trait.EXPLICIT_ONLY, !vouched && !member.has(Trait.ID));
        members.putIfAbsent(name, member);
      }
    }
    return members;
  }

  /** A member for any public method without parameters, which an adapter has vouched for. */
  @Nullable Member accessorNamed(String name) {
    return declared.named(name, 0).isEmpty() ? null : fromGetter(name, name, null, false);
  }

  private static void put(Map<String, Member> members, @Nullable Member member) {
    if (member != null) {
      members.put(member.name(), member);
    }
  }

  private static boolean isVisible(
      Field field, AccessPolicy policy, List<Predicate<Field>> included) {
    boolean visible =
        Modifier.isPublic(field.getModifiers())
            || field.isAnnotationPresent(RqlInclude.class)
            || policy.includes(field);
    for (Predicate<Field> test : included) {
      visible |= test.test(field);
    }
    return visible;
  }

  /** {@code getUrl} and {@code isOpen} give {@code url} and {@code open}; others give null. */
  private @Nullable String propertyName(String methodName) {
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
  private static @Nullable String propertyBackedBy(Field field, Set<String> properties) {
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
  private static boolean keepsFieldName(Field field, String property) {
    return field.getName().equalsIgnoreCase(property)
        && (Modifier.isPublic(field.getModifiers()) || Character.isUpperCase(property.charAt(0)));
  }

  /** A method named as the field counts only if it can return the field, unlike a builder's. */
  private boolean hasAccessor(Field field) {
    List<Method> methods = declared.named(field.getName(), 0);
    if (methods.isEmpty()) {
      return false;
    }
    Class<?> result = methods.get(0).getReturnType();
    boolean unwraps = isHolder(field.getType()) && result != void.class && !related(result, type);
    return related(result, field.getType()) || isHolder(result) || unwraps;
  }

  private @Nullable Member fromField(Field field) {
    if (!field.trySetAccessible()) {
      return null;
    }
    Type declaredType = Generics.resolve(field.getGenericType(), type);
    var member = new Member(type, field.getName(), declaredType, accessorOf(field));
    member.setter = setterOf(member, field, true);
    return annotated(member, List.of(field));
  }

  private @Nullable Member fromGetter(
      String name, String methodName, @Nullable Field field, boolean fieldVisible) {
    List<Method> declarations = declared.named(methodName, 0);
    if (declarations.isEmpty()) {
      return null;
    }
    Method specific = declarations.get(0);
    Method callable = null;
    // Calling through the most general declaration lets all subclasses share one accessor.
    for (Method declaration : declarations) {
      if (declaration.getReturnType() == specific.getReturnType()) {
        Method accessible = declared.accessible(declaration);
        boolean better = callable == null || !declaration.getDeclaringClass().isInterface();
        callable = accessible != null && better ? accessible : callable;
      }
    }
    if (callable == null) {
      return null;
    }
    Type declaredType = Generics.resolve(specific.getGenericReturnType(), type);
    var member = new Member(type, name, declaredType, accessorOf(callable));
    var annotated = new ArrayList<AnnotatedElement>(declarations);
    if (field != null) {
      annotated.add(field);
      member.alias = field.getName().equals(methodName) ? methodName : null;
    }
    member.mark(Trait.COMPONENT, field != null && type.isRecord());
    member.setter = member.has(Trait.COMPONENT) ? null : setterOf(member, field, fieldVisible);
    return annotated(member, annotated);
  }

  private @Nullable Setter setterOf(Member member, @Nullable Field field, boolean fieldVisible) {
    String name = member.name();
    String capitalized = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    var candidates = new ArrayList<>(declared.named("set" + capitalized, 1));
    candidates.addAll(declared.named("set" + name, 1));
    if (field != null && hasAccessor(field)) {
      for (Method fluent : declared.named(field.getName(), 1)) {
        // With any other result it is a lookup, such as items(int index).
        if (fluent.getReturnType() == void.class || related(fluent.getReturnType(), type)) {
          candidates.add(fluent);
        }
      }
    }
    Method chosen = bestSetter(candidates, member.type());
    Method accessible = chosen == null ? null : declared.accessible(chosen);
    if (chosen != null && accessible != null) {
      return new Setter(Generics.resolve(chosen.getGenericParameterTypes()[0], type), accessible);
    }
    if (field != null
        && fieldVisible
        && !Modifier.isFinal(field.getModifiers())
        && field.trySetAccessible()) {
      return new Setter(Generics.resolve(field.getGenericType(), type), field);
    }
    return null;
  }

  /** The one that takes what the getter gives, else a related type or an Optional's content. */
  private @Nullable Method bestSetter(List<Method> candidates, Type given) {
    Class<?> wanted = Generics.raw(given);
    Method nearest = null;
    for (Method candidate : candidates) {
      Class<?> taken =
          Generics.raw(Generics.resolve(candidate.getGenericParameterTypes()[0], type));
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
        || type.getName().startsWith("java.util.concurrent.atomic.");
  }

  private <T extends AccessibleObject & java.lang.reflect.Member> Accessor accessorOf(T target) {
    var made = new Accessor(target);
    Accessor shared = accessors.get(target.getDeclaringClass()).putIfAbsent(target, made);
    return shared == null ? made : shared;
  }

  private @Nullable Member annotated(Member member, List<AnnotatedElement> declarations) {
    for (AnnotatedElement element : declarations) {
      if (element.isAnnotationPresent(RqlHidden.class)) {
        hidden.add(member.name());
        return null;
      }
      if (element.isAnnotationPresent(RqlReadOnly.class)) {
        member.mark(Trait.READ_ONLY, true);
      }
      if (element.isAnnotationPresent(RqlReference.class)) {
        member.mark(Trait.REFERENCE, true);
      }
      if (element.isAnnotationPresent(RqlId.class)) {
        member.mark(Trait.ID, true);
      }
      RqlDescription described = element.getAnnotation(RqlDescription.class);
      if (described != null && member.description == null) {
        member.description = described.value();
      }
    }
    return member;
  }
}
