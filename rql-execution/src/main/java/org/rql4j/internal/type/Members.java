package org.rql4j.internal.type;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.type.Member.Trait;

/** The finished members and callable methods of one class. */
public final class Members {
  static final Members NONE = new Members(List.of(), List.of(), false, null, null);

  private final List<Member> all;
  private final List<Member> implicit;
  private final Map<String, Member> byName = new HashMap<>();
  private final List<HostMethod> methods;
  private final @Nullable Member identity;
  private final @Nullable Member display;

  Members(
      List<Member> members,
      List<HostMethod> added,
      boolean mayHaveIdentity,
      @Nullable String identityName,
      @Nullable String displayName) {
    all = List.copyOf(members);
    var unasked = new ArrayList<Member>();
    String idName = identityName;
    for (Member member : all) {
      byName.put(member.name(), member);
      if (member.alias != null) {
        byName.putIfAbsent(member.alias, member);
      }
      if (member.isImplicit()) {
        unasked.add(member);
      }
      if (idName == null && member.has(Trait.ID)) {
        idName = member.name();
      }
    }
    implicit = List.copyOf(unasked);
    methods = withoutReplaced(added);
    identity = mayHaveIdentity ? findImplicit(idName == null ? "id" : idName) : null;
    if (identity != null) {
      identity.mark(Trait.READ_ONLY, true);
    }
    Member named = findImplicit(displayName == null ? "name" : displayName);
    display = named != null && (displayName != null || isText(named.type())) ? named : null;
  }

  public List<Member> all() {
    return all;
  }

  /** Those that the engine may read unasked. */
  public List<Member> implicit() {
    return implicit;
  }

  /** The member of that exact name, else the only one that matches ignoring case. */
  public @Nullable Member find(String name) {
    Member found = byName.get(name);
    if (found != null) {
      return found;
    }
    for (Member member : all) {
      if (member.name().equalsIgnoreCase(name) || name.equalsIgnoreCase(member.alias)) {
        if (found != null) {
          return null;
        }
        found = member;
      }
    }
    return found;
  }

  /** The added map that answers for the names which {@link #find} does not know, if any. */
  public @Nullable VirtualMap<?> fallback() {
    for (Member member : all) {
      if (member.has(Trait.FALLBACK)) {
        return member.virtualMap();
      }
    }
    return null;
  }

  public @Nullable Member identity() {
    return identity;
  }

  public @Nullable Member display() {
    return display;
  }

  /** The overloads that {@code call} may invoke, in the order in which they were added. */
  public List<HostMethod> methods() {
    return methods;
  }

  private @Nullable Member findImplicit(String name) {
    Member member = find(name);
    return member != null && member.isImplicit() ? member : null;
  }

  private static boolean isText(Type type) {
    Class<?> raw = Generics.raw(type);
    return CharSequence.class.isAssignableFrom(raw)
        || (raw == Optional.class && isText(Generics.argument(type, Optional.class, 0)));
  }

  /** An added method replaces the earlier ones of its name and number of parameters. */
  private static List<HostMethod> withoutReplaced(List<HostMethod> added) {
    var kept = new ArrayList<HostMethod>();
    for (HostMethod method : added) {
      if (method.reflected() == null) {
        kept.removeIf(
            earlier ->
                earlier.name().equals(method.name())
                    && earlier.parameters().size() == method.parameters().size());
      }
      kept.add(method);
    }
    return List.copyOf(kept);
  }
}
