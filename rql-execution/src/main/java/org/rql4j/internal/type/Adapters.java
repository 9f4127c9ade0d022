package org.rql4j.internal.type;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.rql4j.adapter.AdapterFactory;
import org.rql4j.adapter.TypeAdapter;

/** An engine's adapters, and the order in which they apply to a class. */
public final class Adapters {
  private final List<TypeAdapter<?>> registered;
  private final List<AdapterFactory> factories;

  public Adapters(List<TypeAdapter<?>> registered, List<AdapterFactory> factories) {
    this.registered = List.copyOf(registered);
    this.factories = List.copyOf(factories);
  }

  /** Those that were added one by one, in that order. */
  public List<TypeAdapter<?>> registered() {
    return registered;
  }

  /**
   * The adapters that apply, most specific first: the class chain upward, then interfaces, then
   * open generic interfaces, then {@code Object}. An interface comes before those it extends;
   * unrelated ones go by priority, then by registration.
   */
  public List<TypeAdapter<Object>> chainFor(Class<?> type) {
    List<Class<?>> supertypes = Generics.supertypes(type);
    var candidates = new ArrayList<>(registered);
    // A later module's factory refines an earlier one's, and all yield to a host's own adapter.
    for (int i = factories.size() - 1; i >= 0; i--) {
      for (Class<?> supertype : supertypes) {
        TypeAdapter<?> made = factories.get(i).adapterFor(supertype);
        if (made != null && !candidates.contains(made)) {
          candidates.add(made);
        }
      }
    }
    var matches = new ArrayList<Match>();
    for (TypeAdapter<?> adapter : candidates) {
      if (applies(adapter.target(), type)) {
        matches.add(new Match(adapter, level(adapter.target(), supertypes)));
      }
    }
    Collections.sort(matches);
    var chain = new ArrayList<TypeAdapter<Object>>();
    for (Match match : matches) {
      chain.add(placeOf(match.adapter, chain), erase(match.adapter));
    }
    return chain;
  }

  /** The chain as text, with a line for each adapter. */
  public String explain(Class<?> type) {
    var lines = new StringJoiner("\n");
    int position = 0;
    for (TypeAdapter<?> adapter : chainFor(type)) {
      lines.add(
          ++position
              + ". "
              + adapter.getClass().getName()
              + " for "
              + adapter.target().getTypeName()
              + (adapter.priority() == 0 ? "" : ", priority " + adapter.priority()));
    }
    return position == 0 ? "no adapter applies to " + type.getName() : lines.toString();
  }

  private static boolean applies(Type target, Type type) {
    Class<?> family = Generics.raw(target);
    if (!family.isAssignableFrom(Generics.raw(type))) {
      return false;
    }
    if (target instanceof ParameterizedType closed) {
      Type[] arguments = closed.getActualTypeArguments();
      for (int i = 0; i < arguments.length; i++) {
        if (!admits(arguments[i], Generics.argument(type, family, i))) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean admits(Type argument, Type actual) {
    if (!(argument instanceof WildcardType wildcard)) {
      return Generics.raw(argument) == Generics.raw(actual) && applies(argument, actual);
    }
    Type[] lower = wildcard.getLowerBounds();
    return lower.length == 0
        ? applies(wildcard.getUpperBounds()[0], actual)
        : applies(actual, lower[0]);
  }

  private static int level(Type target, List<Class<?>> supertypes) {
    Class<?> raw = Generics.raw(target);
    int open = target == raw && raw.getTypeParameters().length > 0 ? 1 : 0;
    if (raw == Object.class) {
      return Integer.MAX_VALUE;
    }
    return 2 * (raw.isInterface() ? supertypes.size() : supertypes.indexOf(raw)) + open;
  }

  /** The end of the chain, or before the first adapter of an interface that this one extends. */
  private static int placeOf(TypeAdapter<?> adapter, List<TypeAdapter<Object>> chain) {
    Class<?> own = Generics.raw(adapter.target());
    for (int i = 0; i < chain.size(); i++) {
      Class<?> other = Generics.raw(chain.get(i).target());
      if (other != own && other.isAssignableFrom(own)) {
        return i;
      }
    }
    return chain.size();
  }

  @SuppressWarnings("unchecked") // It is only ever handed instances of its target.
  private static TypeAdapter<Object> erase(TypeAdapter<?> adapter) {
    return (TypeAdapter<Object>) adapter;
  }

  private record Match(TypeAdapter<?> adapter, int level) implements Comparable<Match> {
    @Override
    public int compareTo(Match other) {
      return level != other.level
          ? Integer.compare(level, other.level)
          : Integer.compare(other.adapter.priority(), adapter.priority());
    }
  }
}
