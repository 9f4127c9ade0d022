package org.rql4j.internal.type;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.ScalarAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.type.TypeModel.Admission;

/** Works out the model of one class from the rules, the adapters and the class itself. */
final class TypeModeller {
  final Class<?> type;
  final List<TypeAdapter<Object>> adapters;
  final Map<Capability, List<TypeAdapter<Object>>> byCapability = new EnumMap<>(Capability.class);
  @Nullable ScalarAdapter<Object> scalar;
  @Nullable WrapperAdapter<Object> wrapper;
  @Nullable Nature nature;
  final Members members;
  final Kind kind;

  private final TypeRules rules;
  private final Secrets secrets;
  private final List<Class<?>> supertypes;
  private final boolean offLimits;

  /** Whether an adapter has given it members, which reading it as a container would hide. */
  private boolean describesMembers;

  TypeModeller(
      Class<?> type,
      TypeRules rules,
      Secrets secrets,
      PerClass<Map<AccessibleObject, Accessor>> accessors) {
    this.type = type;
    this.rules = rules;
    this.secrets = secrets;
    supertypes = Generics.supertypes(type);
    offLimits = Openness.isOffLimits(supertypes);
    Kind fixed = Kind.fixedFor(Generics.boxed(type));
    if (fixed != null) {
      adapters = List.of();
      members = Members.NONE;
      kind = fixed;
      return;
    }
    adapters = rules.adapters().chainFor(type);
    for (TypeAdapter<Object> adapter : adapters) {
      consult(adapter);
    }
    List<Class<?>> shown = shownClasses();
    var checks = new EditChecks(type, rules.adapters());
    var edits = new MemberEdits(supertypes, shown, rules, secrets, accessors, checks);
    for (int i = adapters.size() - 1; i >= 0; i--) {
      edits.apply(adapters.get(i));
    }
    boolean value = nature == Nature.STRUCT || nature == Nature.HANDLE || isEnum();
    members = edits.finish(!value);
    kind = kindOf(members);
    if (kind == Kind.STRUCT && nature != Nature.HANDLE) {
      checks.requireNoLiveSetter();
    }
    if (mayBeValueClass()) {
      boolean byMembers = nature == Nature.STRUCT || nature == Nature.HANDLE;
      TypeAdapter<Object> equality = byMembers ? null : JavaValues.equality(type);
      if (!rules.policy().usesDirectFields() || Openness.isJdk(type)) {
        addLast(equality, Capability.EQUAL, Capability.KEY);
        addLast(JavaValues.order(type), Capability.COMPARE);
      } else if (equality != null && kind == Kind.OBJECT) {
        addLast(new FieldEquality(), Capability.EQUAL, Capability.KEY);
      }
    }
    if (shown.isEmpty() && nature == null) {
      nature = Nature.OPAQUE;
    }
  }

  /** Whether the class's own methods may say which of its instances are equal or come first. */
  private boolean mayBeValueClass() {
    return kind.isComposite()
        && nature != Nature.OBJECT
        && wrapper == null
        && !offLimits
        && members.identity() == null
        && !byCapability.containsKey(Capability.ID)
        && !Proxy.isProxyClass(type)
        && (Openness.isJdk(type) || rules.policy().admits(type));
  }

  private void addLast(@Nullable TypeAdapter<Object> adapter, Capability... capabilities) {
    for (int i = 0; adapter != null && i < capabilities.length; i++) {
      byCapability.putIfAbsent(capabilities[i], new ArrayList<>());
      requireNonNull(byCapability.get(capabilities[i])).add(adapter);
    }
  }

  private void consult(TypeAdapter<Object> adapter) {
    if (adapter instanceof ContainerAdapter && describesMembers) {
      return;
    }
    Set<Capability> capabilities = Capability.of(adapter);
    addLast(adapter, capabilities.toArray(new Capability[0]));
    describesMembers |=
        capabilities.contains(Capability.MEMBERS) && adapter.target() != Object.class;
    if (nature != null || scalar != null || wrapper != null) {
      return;
    }
    if (adapter instanceof ScalarAdapter<Object> text) {
      scalar = text;
    } else if (adapter instanceof WrapperAdapter<Object> holder) {
      wrapper = holder;
    } else {
      nature = adapter.nature();
    }
  }

  /** The supertypes whose own members show: none unless the runtime class itself is open. */
  private List<Class<?>> shownClasses() {
    var shown = new ArrayList<Class<?>>();
    boolean opened = nature != null && nature != Nature.OPAQUE;
    boolean closed = nature == Nature.OPAQUE || (offLimits && !opened) || wrapper != null;
    if (!closed && (Openness.isOpen(type, rules.policy()) || Proxy.isProxyClass(type))) {
      for (Class<?> supertype : supertypes) {
        if (!type.isArray() && Openness.isOpen(supertype, rules.policy())) {
          shown.add(supertype);
        }
      }
    }
    return shown;
  }

  private Kind kindOf(Members members) {
    if (scalar != null) {
      return Kind.SCALAR;
    } else if (nature != null) {
      return switch (nature) {
        case OBJECT, OPAQUE -> Kind.OBJECT;
        case STRUCT, HANDLE -> Kind.STRUCT;
        case LIST -> Kind.LIST;
      };
    } else if (isEnum()) {
      return Kind.ENUM;
    } else if (offLimits) {
      return Kind.OBJECT;
    } else if (type.isArray() || is(Collection.class)) {
      return Kind.LIST;
    } else if (is(Map.class)) {
      return Kind.MAP;
    } else if (is(Iterable.class) && members.implicit().isEmpty()) {
      // A class that the policy closes must not be read through its iterator either.
      return Openness.isJdk(type) || rules.policy().admits(type) ? Kind.LIST : Kind.OBJECT;
    }
    boolean identified = members.identity() != null || byCapability.containsKey(Capability.ID);
    boolean open = Openness.isOpen(type, rules.policy());
    return type.isRecord() && open && !identified ? Kind.STRUCT : Kind.OBJECT;
  }

  /** Whether it has the methods of a container, and shows next to nothing as an object. */
  boolean resemblesContainer() {
    if (kind == Kind.OBJECT
        && (is(Iterator.class) || allNames().contains("kotlin.sequences.sequence"))) {
      return true;
    }
    if (kind != Kind.OBJECT
        || !adapters.isEmpty()
        || offLimits
        || members.identity() != null
        || members.implicit().stream().anyMatch(Member::mayHoldObjects)) {
      return false;
    }
    var names = new HashSet<String>();
    for (Class<?> supertype : supertypes) {
      for (Method method :
          supertype == Object.class ? new Method[0] : Declarations.methodsOf(supertype)) {
        if (Modifier.isPublic(method.getModifiers())) {
          names.add(method.getName());
        }
      }
    }
    return !Collections.disjoint(names, List.of("size", "length", "getLength"))
        && !Collections.disjoint(
            names, List.of("get", "iterator", "toArray", "keySet", "forEach", "item"));
  }

  Admission admission() {
    if (Kind.fixedFor(type) != null) {
      return type == String.class ? Admission.TEXT : Admission.AS_IS;
    } else if (secrets.enabled() && is(java.security.Key.class)) {
      return Admission.SECRET;
    } else if (wrapper != null
        || (scalar != null && isLocator())
        || byCapability.containsKey(Capability.LOAD_STATE)
        || byCapability.containsKey(Capability.PROXY)
        || (kind == Kind.OBJECT && byCapability.containsKey(Capability.LIVENESS))) {
      return Admission.ADAPTED;
    } else if (kind == Kind.OBJECT && (nature == null || nature == Nature.OPAQUE)) {
      if (type == Character.class || is(CharSequence.class)) {
        return Admission.CHARACTERS;
      } else if (is(BigDecimal.class) || is(BigInteger.class)) {
        return Admission.BIG_NUMBER;
      } else if (is(Map.Entry.class) && members.all().isEmpty()) {
        return Admission.ENTRY;
      }
    }
    return Admission.AS_IS;
  }

  /** Whether its text can be a URL. Printing every date to find out would slow each scan. */
  private boolean isLocator() {
    return type.getName().startsWith("java.net.") || !Openness.isJdk(type);
  }

  String name() {
    return rules.names().of(type);
  }

  Set<String> allNames() {
    return rules.names().allOf(supertypes);
  }

  private boolean isEnum() {
    return is(Enum.class) && type != Enum.class;
  }

  private boolean is(Class<?> supertype) {
    return supertype.isAssignableFrom(type);
  }
}
