package org.rql4j.internal.type;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MapSpec;
import org.rql4j.adapter.MemberSpec;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.MethodSpec;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;
import org.rql4j.annotation.RqlCallable;
import org.rql4j.internal.type.Member.Trait;
import org.rql4j.internal.type.SecretNames.Sign;
import org.rql4j.result.RqlException;

/** The member table of one class while its adapters edit it. */
final class MemberEdits implements MemberTable<Object>, ClassMembers {
  private final Class<?> type;
  private final List<Class<?>> supertypes;
  private final TypeRules rules;
  private final Secrets secrets;
  private final PerClass<Map<AccessibleObject, Accessor>> accessors;
  private final MemberDiscovery discovery;
  private final EditChecks checks;
  private final Map<String, Member> members;
  private final List<HostMethod> methods = new ArrayList<>();
  private final Set<String> removed = new HashSet<>();

  private @Nullable MemberDiscovery unrestricted;
  private @Nullable String identity;
  private @Nullable String display;

  /** Starts from the members that the classes in {@code shown} declare. */
  MemberEdits(
      List<Class<?>> supertypes,
      List<Class<?>> shown,
      TypeRules rules,
      Secrets secrets,
      PerClass<Map<AccessibleObject, Accessor>> accessors,
      EditChecks checks) {
    this.checks = checks;
    this.type = supertypes.get(0);
    this.supertypes = supertypes;
    this.rules = rules;
    this.secrets = secrets;
    this.accessors = accessors;
    var declared = new Declarations(supertypes, shown);
    discovery = new MemberDiscovery(type, declared, accessors);
    members = discovery.members(rules.policy(), List.of());
    removed.addAll(discovery.hidden());
    for (String name : declared.methodNames()) {
      for (Method method : declared.overloads(name)) {
        if (Annotations.has(method, RqlCallable.class)) {
          allow(method, declared);
        }
      }
    }
  }

  void apply(TypeAdapter<Object> adapter) {
    checks.begin(adapter);
    try {
      adapter.members(this);
    } catch (RqlException mistake) {
      throw mistake;
    } catch (RuntimeException | LinkageError e) {
      throw checks.failed(e);
    }
    checks.end(members.values());
  }

  /** Ends the editing. A struct has no identity. */
  Members finish(boolean mayHaveIdentity) {
    var kept = new ArrayList<Member>();
    for (Member member : members.values()) {
      if (!rules.excludes(member.type())) {
        settleSecrecy(member);
        kept.add(member);
      }
    }
    return new Members(kept, methods, mayHaveIdentity, identity, display);
  }

  private void settleSecrecy(Member member) {
    if (rules.policy().reveals(type, member.name())) {
      member.mark(Trait.REVEALED, true);
    }
    boolean masked = secrets.enabled() && !member.has(Trait.REVEALED);
    member.mark(Trait.SECRET, masked && member.has(Trait.SECRET));
    Sign sign = masked ? secrets.signOf(supertypes, member.name()) : Sign.NONE;
    member.setSign(canApply(sign, member) ? sign : Sign.NONE);
  }

  /** A member with a sign is read the slow way, so it gets none that could never mask it. */
  private boolean canApply(Sign sign, Member member) {
    return switch (sign) {
      case NONE, SECRET -> true;
      case AMBIGUOUS -> Generics.raw(member.type()).isAssignableFrom(String.class);
      case ARGUMENTS -> member.mayHoldObjects();
      case VALUE, DATA ->
          member.mayHoldText()
              && members.keySet().stream()
                  .anyMatch(label -> SecretNames.labels(label, member.name(), sign));
    };
  }

  @Override
  public Class<?> type() {
    return type;
  }

  @Override
  public boolean has(String name) {
    return members.containsKey(name);
  }

  @Override
  public <V> MemberSpec<Object, V> add(
      String name, Class<V> valueType, Function<Object, ? extends @Nullable V> getter) {
    return new MemberRefiner<>(put(new Member(type, name, valueType, getter)), valueType);
  }

  @Override
  public <V> MemberSpec<Object, V> add(
      String name, TypeRef<V> valueType, Function<Object, ? extends @Nullable V> getter) {
    Type resolved = Generics.resolve(valueType.type(), type);
    return new MemberRefiner<>(put(new Member(type, name, resolved, getter)), resolved);
  }

  @Override
  public MemberSpec<Object, Object> add(
      String name, Type valueType, Function<Object, @Nullable Object> getter) {
    return new MemberRefiner<>(put(new Member(type, name, valueType, getter)), valueType);
  }

  @Override
  public Map<String, Field> fields() {
    var fields = new LinkedHashMap<String, Field>();
    for (Member member : members.values()) {
      if (member.field != null) {
        fields.put(member.name(), member.field);
      }
    }
    return fields;
  }

  @Override
  public <V> MemberSpec<Object, V> edit(String name, Class<V> valueType) {
    Member member = members.get(name);
    if (member == null) {
      requireKnown(name);
      member = new Member(type, name, valueType, owner -> null);
    }
    boolean same = Generics.raw(member.type()) == valueType;
    var refiner = new MemberRefiner<V>(member, same ? member.type() : valueType);
    checks.edited(refiner);
    return refiner;
  }

  @Override
  public <V> MapSpec<Object, V> addMap(
      String name,
      Class<V> valueType,
      Function<Object, ? extends Collection<String>> keys,
      BiFunction<Object, String, ? extends @Nullable V> getter) {
    var map = new VirtualMap<V>(type, name, valueType, keys, getter);
    put(map.member());
    return map;
  }

  @Override
  public MemberTable<Object> hide(String... names) {
    List<String> hidden = known(names);
    return hideIf((name, declared) -> hidden.contains(name));
  }

  @Override
  public MemberTable<Object> hideExplicitOnly() {
    return hideIf((name, declared) -> !requireNonNull(members.get(name)).isImplicit());
  }

  @Override
  public MemberTable<Object> only(String... names) {
    List<String> kept = known(names);
    return hideIf((name, declared) -> !kept.contains(name));
  }

  @Override
  public MemberTable<Object> hideIf(BiPredicate<String, Class<?>> nameAndType) {
    for (Member member : List.copyOf(members.values())) {
      if (nameAndType.test(member.name(), Generics.raw(member.type()))) {
        members.remove(member.name());
        removed.add(member.name());
      }
    }
    return this;
  }

  @Override
  public MemberTable<Object> expose(String... names) {
    Map<String, Member> all = unrestricted().members(rules.policy(), List.of());
    for (String name : names) {
      Member member = all.containsKey(name) ? all.get(name) : unrestricted().accessorNamed(name);
      if (member == null) {
        throw checks.unknown("member", name, all.keySet());
      }
      members.putIfAbsent(name, member);
    }
    return implicit(names);
  }

  @Override
  public MemberTable<Object> include(Predicate<Field> fields) {
    var before = new LinkedHashMap<>(members);
    members.clear();
    // Discovering again puts each included field at its place in declaration order.
    for (Member member : discovery.members(rules.policy(), List.of(fields)).values()) {
      if (before.containsKey(member.name()) || !removed.contains(member.name())) {
        put(member);
      }
    }
    members.putAll(before);
    return this;
  }

  @Override
  public MemberTable<Object> readOnly(String... names) {
    return mark(names, Trait.READ_ONLY, true);
  }

  @Override
  public MemberTable<Object> reference(String... names) {
    return mark(names, Trait.REFERENCE, true);
  }

  @Override
  public MemberTable<Object> explicitOnly(String... names) {
    return mark(names, Trait.EXPLICIT_ONLY, true);
  }

  @Override
  public MemberTable<Object> implicit(String... names) {
    return mark(names, Trait.EXPLICIT_ONLY, false);
  }

  @Override
  public MemberTable<Object> copyOnRead(String... names) {
    return mark(names, Trait.COPY_ON_READ, true);
  }

  @Override
  public MemberTable<Object> secret(String... names) {
    mark(names, Trait.REVEALED, false);
    return mark(names, Trait.SECRET, true);
  }

  @Override
  public MemberTable<Object> reveal(String... names) {
    return mark(names, Trait.REVEALED, true);
  }

  @Override
  public MemberTable<Object> identity(String name) {
    identity = name;
    return implicit(name);
  }

  @Override
  public MemberTable<Object> display(String name) {
    display = name;
    return implicit(name);
  }

  @Override
  public MethodSpec<Object> method(String name, Consumer<Object> body) {
    return method(
        name,
        void.class,
        (target, call) -> {
          body.accept(target);
          return null;
        });
  }

  @Override
  public MethodSpec<Object> method(String name, Class<?> resultType, MethodSpec.Body<Object> body) {
    var method = new HostMethod(name, resultType, body, null);
    methods.add(method);
    return method;
  }

  @Override
  public MemberTable<Object> allowMethods(String... names) {
    Declarations declared = unrestricted().declarations();
    for (String name : names) {
      requireMethod(name);
      declared.overloads(name).forEach(method -> allow(method, declared));
    }
    return this;
  }

  @Override
  public MemberTable<Object> hideMethods(String... names) {
    for (String name : names) {
      if (!methods.removeIf(method -> method.name().equals(name))) {
        requireMethod(name);
      }
    }
    return this;
  }

  private void allow(Method method, Declarations declared) {
    Method accessible = declared.accessible(method);
    if (accessible != null) {
      var allowed = HostMethod.of(accessible, type);
      if (methods.stream().noneMatch(allowed::hasSignatureOf)) {
        methods.add(allowed);
      }
    }
  }

  private Member put(Member member) {
    members.put(member.name(), member);
    return member;
  }

  private MemberTable<Object> mark(String[] names, Trait trait, boolean on) {
    for (String name : known(names)) {
      Member member = members.get(name);
      if (member != null) {
        member.mark(trait, on);
      }
    }
    return this;
  }

  private List<String> known(String[] names) {
    for (String name : names) {
      requireKnown(name);
    }
    return List.of(names);
  }

  /** A member that another adapter or the policy has removed is no mistake to name. */
  private void requireKnown(String name) {
    if (!members.containsKey(name)
        && !removed.contains(name)
        && !unrestricted().members(rules.policy(), List.of()).containsKey(name)) {
      throw checks.unknown("member", name, members.keySet());
    }
  }

  private void requireMethod(String name) {
    Set<String> names = unrestricted().declarations().methodNames();
    if (!names.contains(name)) {
      throw checks.unknown("public method", name, names);
    }
  }

  private MemberDiscovery unrestricted() {
    if (unrestricted == null) {
      var all = new Declarations(supertypes, supertypes.subList(0, supertypes.size() - 1));
      unrestricted = new MemberDiscovery(type, all, accessors);
    }
    return unrestricted;
  }
}
