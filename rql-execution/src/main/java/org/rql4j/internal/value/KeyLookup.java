package org.rql4j.internal.value;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Coerced;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.run.Masking;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.SecretNames.Sign;
import org.rql4j.result.ErrorValue;

/** Looks up keys in maps. One lookup in a query keeps one, as its key rarely changes. */
public final class KeyLookup {
  private static final Class<?> SMALL_MAP = Map.of().getClass();
  private static final Class<?> TINY_MAP = Map.of(0, 0).getClass();

  private final Run run;
  private final QuietMapReader reader;
  private @Nullable Object lastKey;
  private @Nullable Object lastConverted;

  private @Nullable Map<?, ?> searchedMap;
  private @Nullable String searchedName;
  private @Nullable Object otherSpelling;
  private @Nullable Object judgedKey;
  private String name = "";
  private Sign sign = Sign.NONE;

  public KeyLookup(Run run) {
    this.run = run;
    this.reader = new QuietMapReader(run.meter());
  }

  /** The value; {@link Missing#NO_KEY} if absent; missing if the key is of no fitting type. */
  public @Nullable Object get(Map<?, ?> map, @Nullable Object key) {
    return get(map, key, false);
  }

  /** With {@code textKeys}, the map is known to have only strings for keys. */
  public @Nullable Object get(Map<?, ?> map, @Nullable Object key, boolean textKeys) {
    if (key == null || key instanceof Missing || key instanceof ErrorValue) {
      return key instanceof ErrorValue ? key : Missing.VALUE;
    }
    try {
      Object found = find(map, key == lastKey && lastConverted != null ? lastConverted : key);
      if (found != Missing.NO_KEY || map.isEmpty()) {
        return found;
      }
      Class<?> keyType = textKeys || Container.isRecord(map) ? String.class : keyTypeOf(map);
      if (keyType == null) {
        return Missing.NO_KEY;
      } else if (keyType.isInstance(key) || run.kind(key) == Kind.OBJECT) {
        return key == lastKey || key instanceof BigDecimal
            ? find(map, asHeld(map, key))
            : Missing.NO_KEY;
      } else if (key instanceof String text && CharSequence.class.isAssignableFrom(keyType)) {
        Object held = keyNamed(map, text, false);
        return held == null ? Missing.NO_KEY : find(map, held);
      } else if (run.kernel().coerce(key, keyType) instanceof Coerced.Converted<?> converted
          && converted.value() != null) {
        lastKey = key;
        lastConverted = converted.value();
        return find(map, asHeld(map, converted.value()));
      }
      return Missing.VALUE;
    } catch (Throwable e) {
      throw HostIterator.failed(run, e);
    }
  }

  /** As {@link #get}, and failing that the only key that equals the name ignoring case. */
  public @Nullable Object getIgnoringCase(Map<?, ?> map, String name) {
    return getIgnoringCase(map, name, false);
  }

  public @Nullable Object getIgnoringCase(Map<?, ?> map, String name, boolean textKeys) {
    Object exact = get(map, name, textKeys);
    if (exact != Missing.NO_KEY) {
      return exact;
    }
    try {
      // Many items may lead to one large map.
      if (map != searchedMap || !name.equals(searchedName)) {
        otherSpelling = keyNamed(map, name, true);
        searchedMap = map;
        searchedName = name;
      }
      Object only = otherSpelling;
      return only == null ? Missing.NO_KEY : find(map, only);
    } catch (Throwable e) {
      throw HostIterator.failed(run, e);
    }
  }

  /** The only key that equals the name ignoring case; null if there are none or several. */
  public @Nullable String keyIgnoringCase(Map<?, ?> map, String name) {
    return keyNamed(map, name, true) instanceof String key ? key : null;
  }

  /** The only key that reads as this text, such as one of Avro's own string class. */
  private @Nullable Object keyNamed(Map<?, ?> map, String name, boolean anyCase) {
    Object only = null;
    for (Object key : Snapshots.of(run, map.keySet())) {
      run.meter().tick();
      Object seen = key instanceof String || !(key instanceof CharSequence) ? key : run.enter(key);
      if (seen instanceof String text
          && (anyCase ? text.equalsIgnoreCase(name) : text.equals(name))) {
        if (only != null) {
          return null;
        }
        only = key;
      }
    }
    return only;
  }

  private @Nullable Object find(Map<?, ?> map, Object key) {
    Class<?> type = map.getClass();
    boolean plainMap =
        type == HashMap.class
            || type == SMALL_MAP
            || type == TINY_MAP
            || type == TreeMap.class
            || type == ConcurrentHashMap.class
            || type == ObjectLiteral.class;
    Object value;
    try {
      // Some maps make a value up for any key they are asked for, so ask those what they hold.
      boolean asksFirst = !plainMap && !Container.isRecord(map);
      if (asksFirst && !map.containsKey(key)) {
        return Missing.NO_KEY;
      }
      value = reader.get(map, key);
      if (value == null && !asksFirst && !map.containsKey(key)) {
        return Missing.NO_KEY;
      }
    } catch (ClassCastException otherKeyType) {
      return Missing.NO_KEY;
    }
    if (key != judgedKey) {
      judgedKey = key;
      name = requireNonNullElse(Masking.nameOf(key instanceof String ? key : run.enter(key)), "");
      sign = run.secrets().signOf(name);
    }
    Object entered = map instanceof ObjectLiteral ? value : run.enter(value);
    return Masking.under(run, sign, name, map, entered);
  }

  /** 0.1 and 0.10 are one number, but different keys to a hash map. */
  public Object asHeld(Map<?, ?> map, Object key) {
    if (key instanceof BigDecimal sought && !map.containsKey(key)) {
      for (Object held : map.keySet()) {
        run.meter().tick();
        if (held instanceof BigDecimal decimal && decimal.compareTo(sought) == 0) {
          return held;
        }
      }
    }
    return key;
  }

  /** Generics are erased, so a key that the map holds has to tell. */
  private @Nullable Class<?> keyTypeOf(Map<?, ?> map) {
    for (Object key : Snapshots.of(run, map.keySet())) {
      if (key != null) {
        return key instanceof Enum<?> entry ? entry.getDeclaringClass() : key.getClass();
      }
    }
    return null;
  }
}
