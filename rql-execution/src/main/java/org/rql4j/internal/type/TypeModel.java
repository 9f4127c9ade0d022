package org.rql4j.internal.type;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.ScalarAdapter;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;
import org.rql4j.internal.data.Kind;

/** What one engine knows about one runtime class. Immutable. */
public final class TypeModel {
  /** What has to happen to a host's value before a query may see it. */
  public enum Admission {
    AS_IS,
    /** A string, which may hold credentials. */
    TEXT,
    /** A character or character sequence, which becomes a string. */
    CHARACTERS,
    /** A subclass of {@link BigDecimal} or {@link BigInteger}. */
    BIG_NUMBER,
    /** A JDK {@link Map.Entry}. */
    ENTRY,
    SECRET,
    /** Adapters have a say: it may be a wrapper or proxy, destroyed, or not loaded. */
    ADAPTED
  }

  private final Class<?> type;
  private final String name;
  private final Set<String> allNames;
  private final Kind kind;
  private final @Nullable Nature nature;
  private final Admission admission;
  private final Members members;
  private final boolean resemblesContainer;
  private final List<TypeAdapter<Object>> adapters;
  private final Map<Capability, List<TypeAdapter<Object>>> byCapability;
  private final int capabilities;
  private final @Nullable Comparator<Object> standardOrder;
  private final @Nullable ScalarAdapter<Object> scalar;
  private final @Nullable WrapperAdapter<Object> wrapper;

  TypeModel(TypeModeller modeller) {
    type = modeller.type;
    name = modeller.name();
    allNames = modeller.allNames();
    adapters = modeller.adapters;
    byCapability = modeller.byCapability;
    int bits = 0;
    for (Capability capability : byCapability.keySet()) {
      bits |= 1 << capability.ordinal();
    }
    capabilities = bits;
    scalar = modeller.scalar;
    wrapper = modeller.wrapper;
    members = modeller.members;
    nature = modeller.nature;
    kind = modeller.kind;
    resemblesContainer = modeller.resemblesContainer();
    admission = modeller.admission();
    standardOrder =
        isStandard(Capability.COMPARE) && isStandard(Capability.EQUAL)
            ? ((StandardScalar) adapters(Capability.COMPARE).get(0)).order()
            : null;
  }

  private boolean isStandard(Capability question) {
    return has(question) && adapters(question).get(0) instanceof StandardScalar;
  }

  public Class<?> type() {
    return type;
  }

  /** What {@code $type} gives. */
  public String name() {
    return name;
  }

  /** Whether the class, a superclass or an interface has this name, given in lower case. */
  public boolean is(String lowerCaseName) {
    return allNames.contains(lowerCaseName);
  }

  public Kind kind() {
    return kind;
  }

  /** Whether it is a struct that stands for shared state. */
  public boolean isHandle() {
    return nature == Nature.HANDLE;
  }

  /** Whether the policy keeps its own members closed. */
  public boolean isOpaque() {
    return nature == Nature.OPAQUE;
  }

  /** Whether it is an object only because no adapter has made it the list or map that it seems. */
  public boolean resemblesContainer() {
    return resemblesContainer;
  }

  public Admission admission() {
    return admission;
  }

  public Members members() {
    return members;
  }

  /** All adapters that apply, most specific first. */
  public List<TypeAdapter<Object>> adapters() {
    return adapters;
  }

  /** Those that can answer the question. */
  public List<TypeAdapter<Object>> adapters(Capability capability) {
    return byCapability.getOrDefault(capability, List.of());
  }

  public boolean has(Capability capability) {
    return (capabilities & 1 << capability.ordinal()) != 0;
  }

  /** The order of one of the JDK's scalars, unless an adapter of the host has a say in it. */
  public @Nullable Comparator<Object> standardOrder() {
    return standardOrder;
  }

  public @Nullable ScalarAdapter<Object> scalar() {
    return scalar;
  }

  public @Nullable WrapperAdapter<Object> wrapper() {
    return wrapper;
  }
}
