package org.rql4j.agent.program;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Tells which objects only stand for another, by following fields, so that none is called. */
final class Proxies {
  /** From Spring's proxy to its interceptor, its settings, its target source and its target. */
  private static final int MAX_DEPTH = 4;

  private static final Set<String> HOLLOW =
      Set.of("org.hibernate.proxy.HibernateProxy", "org.springframework.aop.SpringProxy");

  private final LoadedClasses classes;

  Proxies(LoadedClasses classes) {
    this.classes = classes;
  }

  static boolean isProxy(Class<?> type) {
    String name = type.getName();
    return Proxy.isProxyClass(type)
        || (!type.isHidden()
            && (name.contains("$$")
                || name.contains("$HibernateProxy")
                || name.contains("$ByteBuddy$")));
  }

  /** Removes the proxies whose target is in the list, and subclasses that never hold any state. */
  void removeFrom(List<Object> objects) {
    var candidates = new IdentityHashMap<Object, List<Object>>();
    Set<Object> redundant = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Object object : objects) {
      if (isProxy(object.getClass())) {
        if (isHollow(object.getClass())) {
          redundant.add(object);
        } else {
          for (Object target : targetsOf(object)) {
            candidates.computeIfAbsent(target, any -> new ArrayList<>()).add(object);
          }
        }
      }
    }
    if (!candidates.isEmpty()) {
      objects.forEach(object -> redundant.addAll(candidates.getOrDefault(object, List.of())));
    }
    if (!redundant.isEmpty()) {
      objects.removeIf(redundant::contains);
    }
  }

  private static boolean isHollow(Class<?> type) {
    return !Proxy.isProxyClass(type)
        && Arrays.stream(type.getInterfaces()).anyMatch(each -> HOLLOW.contains(each.getName()));
  }

  /** The nearest objects behind the proxy that could take its calls. */
  private List<Object> targetsOf(Object proxy) {
    Class<?> type = proxy.getClass();
    boolean jdk = Proxy.isProxyClass(type);
    List<Class<?>> roles = jdk ? List.of(type.getInterfaces()) : List.of(type.getSuperclass());
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    seen.add(proxy);
    List<Object> level = jdk ? List.of(Proxy.getInvocationHandler(proxy)) : valuesOf(proxy, type);
    for (int depth = 1; depth <= MAX_DEPTH; depth++) {
      var targets = new ArrayList<Object>();
      var next = new ArrayList<Object>();
      for (Object object : level) {
        if (!seen.add(object)) {
          continue;
        } else if (!roles.isEmpty() && roles.get(0).isInstance(object)) {
          targets.add(object);
        }
        for (Class<?> own = object.getClass(); own != null; own = own.getSuperclass()) {
          next.addAll(valuesOf(object, own));
        }
      }
      if (!targets.isEmpty()) {
        return targets;
      }
      level = next;
    }
    return List.of();
  }

  private List<Object> valuesOf(Object owner, Class<?> declaring) {
    var values = new ArrayList<Object>();
    if (LoadedClasses.isJdk(declaring) || declaring.isArray()) {
      return values;
    }
    classes.open(declaring);
    try {
      for (Field field : declaring.getDeclaredFields()) {
        boolean followed =
            !Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive();
        Object value = followed && field.trySetAccessible() ? field.get(owner) : null;
        if (value != null) {
          values.add(value);
        }
      }
    } catch (IllegalAccessException | NoClassDefFoundError unreadable) {
      // The proxy is then listed.
    }
    return values;
  }
}
