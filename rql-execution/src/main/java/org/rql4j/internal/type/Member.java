package org.rql4j.internal.type;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Errors;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.type.SecretNames.Sign;

/** One member of one runtime type. It is edited only while its type is being modelled. */
public final class Member {
  /** What a read gives, where that is a primitive number that need not be boxed. */
  public enum Primitive {
    NONE,
    INT,
    LONG,
    FLOAT,
    DOUBLE
  }

  /** What sets a member apart from a plain owning one. */
  public enum Trait {
    /** It does not own its value. */
    REFERENCE,
    /** It is read only when a query names it. */
    EXPLICIT_ONLY,
    /** Its getter returns a copy. */
    COPY_ON_READ,
    READ_ONLY,
    /** Its adapter knows that the setter gets a copy of the struct. */
    SET_ON_COPY,
    /** It is a map whose keys answer for the names that its owner lacks. */
    FALLBACK,
    /** While it is null, {@code has} says that it is not there. */
    OPTIONAL,
    /** It is a record's component. */
    COMPONENT,
    /** It is masked if it holds text or bytes. */
    SECRET_NAME,
    /** It is masked whatever it holds. */
    SECRET,
    /** It is never masked. */
    REVEALED,
    /** An annotation chose it as the identity. */
    ID
  }

  private static final int SECRECY =
      1 << Trait.SECRET.ordinal()
          | 1 << Trait.SECRET_NAME.ordinal()
          | 1 << Trait.REVEALED.ordinal();

  private final Class<?> owner;
  private final String name;
  private final Type type;
  private @Nullable Accessor accessor;
  private @Nullable Function<Object, ? extends @Nullable Object> getter;
  private Primitive primitive;
  private final List<Requirement<BiPredicate<Object, @Nullable Object>>> requirements =
      new ArrayList<>(0);
  private int traits;
  private @Nullable Boolean holdsTexts;
  private Sign sign = Sign.NONE;
  @Nullable Field field;
  @Nullable String alias;
  @Nullable String description;
  @Nullable Setter setter;
  @Nullable Function<Object, Runnable> restore;
  @Nullable Predicate<Object> drifting;

  Member(Class<?> owner, String name, Type type, Accessor accessor) {
    this.owner = owner;
    this.name = name;
    this.type = type;
    this.accessor = accessor;
    this.getter = null;
    this.primitive = primitiveOf(accessor.type());
  }

  Member(
      Class<?> owner, String name, Type type, Function<Object, ? extends @Nullable Object> getter) {
    this.owner = owner;
    this.name = name;
    this.type = type;
    this.accessor = null;
    this.getter = getter;
    this.primitive = Primitive.NONE;
    mark(Trait.REFERENCE, true);
  }

  /** The runtime class that this member was modelled for. */
  public Class<?> owner() {
    return owner;
  }

  public String name() {
    return name;
  }

  /** The declared type, with the owner's type arguments filled in. */
  public Type type() {
    return type;
  }

  public Primitive primitive() {
    return has(Trait.SECRET) ? Primitive.NONE : primitive;
  }

  /** The field or getter; null for a member that an adapter added. */
  public @Nullable Accessor accessor() {
    return accessor;
  }

  /** The field in which the owner keeps it, if that is known. */
  public @Nullable Field field() {
    return field;
  }

  /** The getter that an adapter gave; null for a field or getter of the class. */
  public @Nullable Function<Object, ? extends @Nullable Object> virtualGetter() {
    return getter;
  }

  /** The definition of a map that an adapter added. */
  @Nullable VirtualMap<?> virtualMap() {
    return getter instanceof VirtualMap<?> map ? map : null;
  }

  public @Nullable String description() {
    return description;
  }

  /** How to write it; null if it has no setter. {@link Trait#READ_ONLY} overrides this. */
  public @Nullable Setter setter() {
    return setter;
  }

  /** The adapter's way to snapshot it for rollback, if any. */
  public @Nullable Function<Object, Runnable> restore() {
    return restore;
  }

  /** Whether an adapter says that this owner's value moves on by itself. */
  public boolean drifts(Object owner) {
    return drifting != null && drifting.test(owner);
  }

  /** The adapters' tests of an owner and a new value. */
  List<Requirement<BiPredicate<Object, @Nullable Object>>> requirements() {
    return requirements;
  }

  /** Why an adapter refuses a converted value; null if none does. */
  public @Nullable String refusal(Object instance, @Nullable Object value) {
    for (int i = 0; i < requirements.size(); i++) {
      if (!requirements.get(i).test().test(instance, value)) {
        return requirements.get(i).reason();
      }
    }
    return null;
  }

  public boolean has(Trait trait) {
    return (traits & (1 << trait.ordinal())) != 0;
  }

  /** Whether neither its name nor the host has a say in masking its value. */
  public boolean isPlain() {
    return (traits & SECRECY) == 0 && sign == Sign.NONE;
  }

  /** What its name says of its value. */
  public Sign sign() {
    return sign;
  }

  void setSign(Sign sign) {
    this.sign = sign;
    mark(Trait.SECRET_NAME, sign == Sign.SECRET);
  }

  /** Whether it is called a secret in so many words, as {@code password} is and a hash is not. */
  public boolean namesItsSecret() {
    return sign == Sign.SECRET && !Secrets.isBare(name);
  }

  /** Whether its type allows for text or bytes, directly or inside. */
  public boolean mayHoldText() {
    Class<?> raw = Generics.boxed(Generics.raw(type));
    return !(raw.isEnum()
        || raw == Boolean.class
        || Number.class.isAssignableFrom(raw)
        || raw.getPackageName().equals("java.time"));
  }

  /** Whether the engine may read it unasked. */
  public boolean isImplicit() {
    return !has(Trait.EXPLICIT_ONLY);
  }

  /** Whether its type allows for an object or a record, which makes it worth a walk's while. */
  public boolean mayHoldObjects() {
    return !(type instanceof Class<?> plain)
        || !(plain.isPrimitive() || plain.isEnum() || Kind.fixedFor(plain) != null);
  }

  /** Whether it is declared as a collection of strings, or as a map with strings for keys. */
  public boolean holdsTexts() {
    Boolean known = holdsTexts;
    if (known == null) {
      boolean map = Map.class.isAssignableFrom(Generics.raw(type));
      holdsTexts =
          known = Generics.argument(type, map ? Map.class : Collection.class, 0) == String.class;
    }
    return known;
  }

  /** Whether plain {@code recurse} follows it. */
  public boolean isOwning() {
    return isImplicit() && !has(Trait.REFERENCE);
  }

  /** The host's value, neither unwrapped nor masked. */
  public @Nullable Object readRaw(Object instance) throws Throwable {
    return accessor != null ? accessor.get(instance) : requireNonNull(getter).apply(instance);
  }

  /** Puts a test before the getter, which from then on counts as an adapter's. */
  void guardReads(Predicate<Object> loaded) {
    Member plain =
        accessor != null
            ? new Member(owner, name, type, accessor)
            : new Member(owner, name, type, requireNonNull(getter));
    getter = instance -> loaded.test(instance) ? plain.readUnchecked(instance) : Errors.NOT_LOADED;
    accessor = null;
    primitive = Primitive.NONE;
  }

  /** The same member, read and written as the value class whose bare value its getter returns. */
  Member boxedAs(InlineClass inline) {
    var boxed =
        new Member(owner, name, inline.type(), instance -> inline.box(readUnchecked(instance)));
    boxed.traits = traits;
    boxed.field = field;
    boxed.alias = alias;
    Setter bare = setter;
    BiConsumer<Object, @Nullable Object> unboxing =
        (instance, value) -> writeUnchecked(requireNonNull(bare), instance, inline.unbox(value));
    boxed.setter = bare == null ? null : new Setter(inline.type(), unboxing);
    return boxed;
  }

  @SuppressWarnings("unchecked") // Whoever writes a member catches all that its setter throws.
  private static <E extends Throwable> void writeUnchecked(
      Setter setter, Object instance, @Nullable Object value) throws E {
    try {
      setter.set(instance, value);
    } catch (Throwable thrown) {
      throw (E) thrown;
    }
  }

  @SuppressWarnings("unchecked") // Whoever reads a member catches all that its getter throws.
  private <E extends Throwable> @Nullable Object readUnchecked(Object instance) throws E {
    try {
      return readRaw(instance);
    } catch (Throwable thrown) {
      throw (E) thrown;
    }
  }

  void mark(Trait trait, boolean on) {
    int bit = 1 << trait.ordinal();
    traits = on ? traits | bit : traits & ~bit;
  }

  private static Primitive primitiveOf(Class<?> type) {
    if (type == int.class || type == short.class || type == byte.class) {
      return Primitive.INT;
    } else if (type == long.class) {
      return Primitive.LONG;
    } else if (type == float.class) {
      return Primitive.FLOAT;
    }
    return type == double.class ? Primitive.DOUBLE : Primitive.NONE;
  }
}
