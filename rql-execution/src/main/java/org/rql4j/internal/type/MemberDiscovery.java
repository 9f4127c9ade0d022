package org.rql4j.internal.type;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.annotation.RqlHidden;
import org.rql4j.annotation.RqlId;
import org.rql4j.annotation.RqlInclude;
import org.rql4j.annotation.RqlReadOnly;
import org.rql4j.annotation.RqlReference;
import org.rql4j.internal.type.Member.Trait;

/** Finds the members that a class has by Java's conventions: fields, getters and accessors. */
final class MemberDiscovery {
  /** As members, these would hide a map's keys, and those of a list's elements. */
  private static final List<String> OF_EVERY_COLLECTION =
      List.of(
          "size",
          "length",
          "count",
          "empty",
          "first",
          "last",
          "head",
          "tail",
          "keys",
          "keySet",
          "values",
          "entries",
          "entrySet",
          "comparator");

  private final Class<?> type;
  private final Declarations declared;
  private final Conventions conventions;
  private final PerClass<Map<AccessibleObject, Accessor>> accessors;
  private final Set<String> hidden = new HashSet<>();

  MemberDiscovery(
      Class<?> type, Declarations declared, PerClass<Map<AccessibleObject, Accessor>> accessors) {
    this.type = type;
    this.declared = declared;
    this.conventions = new Conventions(type, declared);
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
      String property = conventions.propertyName(method);
      if (property != null) {
        getters.putIfAbsent(property, method);
      }
    }
    Map<String, Member> members =
        policy.usesDirectFields() && !Openness.isJdk(type)
            ? fieldsFirst(getters)
            : gettersFirst(getters, policy, included);
    if (Map.class.isAssignableFrom(type) || Collection.class.isAssignableFrom(type)) {
      members.keySet().removeAll(OF_EVERY_COLLECTION);
    }
    return members;
  }

  private Map<String, Member> fieldsFirst(Map<String, String> getters) {
    var members = new LinkedHashMap<String, Member>();
    for (Field field : declared.fields()) {
      Member member = fromField(field);
      if (member != null) {
        boolean fixed = Modifier.isFinal(field.getModifiers());
        member.setter = fixed ? null : new Setter(member.type(), field);
        member.mark(Trait.COMPONENT, type.isRecord());
        put(members, member);
      }
    }
    for (Map.Entry<String, String> getter : getters.entrySet()) {
      String name = getter.getKey();
      boolean taken = members.containsKey(name) || hidden.contains(name);
      Member member = taken ? null : fromGetter(name, getter.getValue(), null, false);
      if (member != null) {
        member.setter = null;
        member.mark(Trait.EXPLICIT_ONLY, true);
        put(members, member);
      }
    }
    return members;
  }

  private Map<String, Member> gettersFirst(
      Map<String, String> getters, AccessPolicy policy, List<Predicate<Field>> included) {
    var members = new LinkedHashMap<String, Member>();
    var backed = new HashSet<String>();
    for (Field field : declared.fields()) {
      String property = Conventions.propertyBackedBy(field, getters.keySet());
      boolean visible = isVisible(field, policy, included);
      if (type.isRecord() || (property == null && conventions.hasAccessor(field))) {
        put(members, fromGetter(field.getName(), field.getName(), field, visible));
      } else if (property != null) {
        String name = Conventions.keepsFieldName(field, property) ? field.getName() : property;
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
                .anyMatch(method -> Annotations.has(method, RqlInclude.class));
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
            || Annotations.has(field, RqlInclude.class)
            || policy.includes(field);
    for (Predicate<Field> test : included) {
      visible |= test.test(field);
    }
    return visible;
  }

  private @Nullable Member fromField(Field field) {
    if (!field.trySetAccessible()) {
      return null;
    }
    Type declaredType = Generics.valueType(field, type);
    var member = new Member(type, field.getName(), declaredType, accessorOf(field));
    member.setter = setterOf(member, field, true);
    member.field = field;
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
    Type declaredType = Generics.resultType(specific, type);
    var member = new Member(type, name, declaredType, accessorOf(callable));
    var annotated = new ArrayList<AnnotatedElement>(declarations);
    if (field != null) {
      annotated.add(field);
      member.alias = field.getName().equals(methodName) ? methodName : null;
    }
    member.mark(Trait.COMPONENT, field != null && type.isRecord());
    member.setter = member.has(Trait.COMPONENT) ? null : setterOf(member, field, fieldVisible);
    member.field = field;
    InlineClass inline = InlineClass.returnedBy(specific);
    return annotated(inline == null ? member : member.boxedAs(inline), annotated);
  }

  private @Nullable Setter setterOf(Member member, @Nullable Field field, boolean fieldVisible) {
    Method chosen = conventions.setter(member.name(), member.type(), field);
    Method accessible = chosen == null ? null : declared.accessible(chosen);
    if (chosen != null && accessible != null) {
      return new Setter(Generics.parameterType(chosen, 0, type), accessible);
    }
    if (field != null
        && fieldVisible
        && !Modifier.isFinal(field.getModifiers())
        && field.trySetAccessible()) {
      return new Setter(Generics.valueType(field, type), field);
    }
    return null;
  }

  private <T extends AccessibleObject & java.lang.reflect.Member> Accessor accessorOf(T target) {
    var made = new Accessor(target);
    Accessor shared = accessors.get(target.getDeclaringClass()).putIfAbsent(target, made);
    return shared == null ? made : shared;
  }

  private @Nullable Member annotated(Member member, List<AnnotatedElement> declarations) {
    for (AnnotatedElement element : declarations) {
      if (Annotations.has(element, RqlHidden.class)) {
        hidden.add(member.name());
        return null;
      }
      if (Annotations.has(element, RqlReadOnly.class)) {
        member.mark(Trait.READ_ONLY, true);
      }
      if (Annotations.has(element, RqlReference.class)) {
        member.mark(Trait.REFERENCE, true);
      }
      if (Annotations.has(element, RqlId.class)) {
        member.mark(Trait.ID, true);
      }
      if (member.description == null) {
        member.description = Annotations.description(element);
      }
    }
    return member;
  }
}
