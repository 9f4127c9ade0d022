package org.rql4j.internal.type;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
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
    /** A wrapper of the JDK's, in which no other adapter has a say. */
    HOLDER,
    /** Adapters have a say: it may be a wrapper or proxy, destroyed, or not loaded. */
    ADAPTED
  }

  private final Class<?> type;
  private final String name;
  private final Set<String> allNames;
  private final Kind kind;
  private final @Nullable Nature nature;
  private final Admission admission;
  private final @Nullable Function<Object, @Nullable Object> contentReader;
  private final Members members;
  private final boolean resemblesContainer;
  private final boolean flat;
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
    boolean plain = kind == Kind.STRUCT && type.isRecord();
    for (Member member : members.implicit()) {
      plain &= !member.mayHoldObjects();
    }
    flat = plain;
    resemblesContainer = modeller.resemblesContainer();
    Admission usual = modeller.admission();
    boolean holds =
        usual == Admission.ADAPTED
            && wrapper instanceof StandardHolder
            && !has(Capability.LOAD_STATE)
            && !has(Capability.PROXY);
    admission = holds ? Admission.HOLDER : usual;
    contentReader = holds ? readerOf(wrapper) : null;
    standardOrder =
        isStandard(Capability.COMPARE) && isStandard(Capability.EQUAL)
            ? ((StandardScalar) adapters(Capability.COMPARE).get(0)).order()
            : null;
  }

  @SuppressWarnings("unchecked") // It is only ever handed instances of this class.
  private static Function<Object, @Nullable Object> readerOf(@Nullable Object holder) {
    return (Function<Object, @Nullable Object>) ((StandardHolder) requireNonNull(holder)).reader();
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

  /** Whether it is a record of nothing but numbers, text, bools and enums. */
  public boolean isFlat() {
    return flat;
  }

  public Admission admission() {
    return admission;
  }

  /** What gives the content of a {@link Admission#HOLDER}. */
  public Function<Object, @Nullable Object> contentReader() {
    return requireNonNull(contentReader);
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
