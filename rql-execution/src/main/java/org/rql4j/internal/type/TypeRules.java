package org.rql4j.internal.type;

import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Predicate;
import org.rql4j.access.AccessPolicy;

/** Everything that a host has said about types. */
public record TypeRules(
    AccessPolicy policy,
    Adapters adapters,
    List<Predicate<Class<?>>> exclusions,
    TypeNames names,
    List<Class<?>> declared) {
  /** Whether the type, its elements or its arguments are excluded. */
  public boolean excludes(Type type) {
    for (Predicate<Class<?>> exclusion : exclusions) {
      for (Class<?> mentioned : Generics.mentioned(type)) {
        if (exclusion.test(mentioned)) {
          return true;
        }
      }
    }
    return false;
  }
}
