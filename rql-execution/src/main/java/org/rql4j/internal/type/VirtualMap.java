package org.rql4j.internal.type;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MapSpec;

/** A map that an adapter added. Applied to an owner, it gives a read-only view of the entries. */
public final class VirtualMap<V> implements MapSpec<Object, V>, Function<Object, Object> {
  private final Class<V> valueType;
  private final Function<Object, ? extends Collection<String>> keys;
  private final BiFunction<Object, String, ? extends @Nullable V> getter;
  private final List<Requirement<EntryTest<Object, V>>> requirements = new ArrayList<>();
  private final Member member;
  private @Nullable EntrySetter<Object, V> setter;
  private @Nullable BiPredicate<Object, String> hasKey;
  private @Nullable BiFunction<Object, String, Type> entryType;
  private @Nullable BiFunction<Object, String, Runnable> restore;
  private boolean acceptsNewKeys;

  VirtualMap(
      Class<?> owner,
      String name,
      Class<V> valueType,
      Function<Object, ? extends Collection<String>> keys,
      BiFunction<Object, String, ? extends @Nullable V> getter) {
    this.valueType = valueType;
    this.keys = keys;
    this.getter = getter;
    this.member = new Member(owner, name, Generics.mapOf(String.class, valueType), this);
  }

  public Member member() {
    return member;
  }

  @Override
  public Object apply(Object owner) {
    return new View(owner);
  }

  @Override
  public MapSpec<Object, V> describe(String description) {
    member.description = description;
    return this;
  }

  @Override
  public MapSpec<Object, V> asMembers() {
    member.mark(Member.Trait.FALLBACK, true);
    return this;
  }

  @Override
  public MapSpec<Object, V> setter(EntrySetter<Object, V> setter) {
    this.setter = setter;
    return this;
  }

  @Override
  public MapSpec<Object, V> require(EntryTest<Object, V> valid, String reason) {
    requirements.add(new Requirement<>(valid, reason));
    return this;
  }

  @Override
  public MapSpec<Object, V> hasKey(BiPredicate<Object, String> hasKey) {
    this.hasKey = hasKey;
    return this;
  }

  @Override
  public MapSpec<Object, V> acceptNewKeys() {
    acceptsNewKeys = true;
    return this;
  }

  @Override
  public MapSpec<Object, V> entryType(BiFunction<Object, String, Type> entryType) {
    this.entryType = entryType;
    return this;
  }

  @Override
  public MapSpec<Object, V> restore(BiFunction<Object, String, Runnable> snapshot) {
    this.restore = snapshot;
    return this;
  }

  /** The entries of one owner. */
  public final class View extends AbstractMap<String, @Nullable Object> {
    private final Object owner;

    private View(Object owner) {
      this.owner = owner;
    }

    public Object owner() {
      return owner;
    }

    public Member member() {
      return member;
    }

    public boolean isWritable() {
      return setter != null;
    }

    public boolean acceptsNewKeys() {
      return acceptsNewKeys;
    }

    /** The type that a value for this key is converted to. */
    public Type typeOf(String key) {
      return entryType == null ? valueType : entryType.apply(owner, key);
    }

    /** Why the adapter refuses a converted value; null if it does not. */
    public @Nullable String refusal(String key, @Nullable Object value) {
      for (Requirement<EntryTest<Object, V>> requirement : requirements) {
        if (!requirement.test().test(owner, key, cast(value))) {
          return requirement.reason();
        }
      }
      return null;
    }

    /** Stores a converted value in a map that {@linkplain #isWritable is writable}. */
    public void write(String key, @Nullable Object value) {
      requireNonNull(setter).set(owner, key, cast(value));
    }

    /** What puts the entry back as it is now, if the adapter has its own way. */
    public @Nullable Runnable snapshot(String key) {
      return restore == null ? null : restore.apply(owner, key);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return key instanceof String text
          && (hasKey == null ? keys.apply(owner).contains(text) : hasKey.test(owner, text));
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
      return key instanceof String text && containsKey(text) ? getter.apply(owner, text) : null;
    }

    @Override
    public Set<String> keySet() {
      return new LinkedHashSet<>(keys.apply(owner));
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
      Collection<String> names = keys.apply(owner);
      return new AbstractSet<>() {
        @Override
        public int size() {
          return names.size();
        }

        @Override
        public Iterator<Entry<String, @Nullable Object>> iterator() {
          return names.stream().map(View.this::entry).iterator();
        }
      };
    }

    private Entry<String, @Nullable Object> entry(String key) {
      return new SimpleImmutableEntry<String, @Nullable Object>(key, getter.apply(owner, key));
    }

    // The value has the entry's type, and is null only where the query wrote null.
    @SuppressWarnings({"unchecked", "NullAway"})
    private V cast(@Nullable Object value) {
      return (V) value;
    }
  }
}
