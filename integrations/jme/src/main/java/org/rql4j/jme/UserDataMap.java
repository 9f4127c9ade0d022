package org.rql4j.jme;

import com.jme3.export.Savable;
import com.jme3.scene.Spatial;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;

/** A spatial's user data. An entry keeps its type, because the game casts what it reads. */
final class UserDataMap {
  private UserDataMap() {}

  static void addTo(MemberTable<Spatial> members) {
    members
        .addMap(
            "userData",
            Object.class,
            spatial -> new TreeSet<>(spatial.getUserDataKeys()),
            UserDataMap::read)
        .describe("an entry keeps its type; a new key adds one, and null removes one")
        .hasKey((spatial, key) -> spatial.getUserDataKeys().contains(key))
        .acceptNewKeys()
        .entryType(UserDataMap::typeOf)
        .require(
            (spatial, key, value) -> value == null || isStorable(value),
            "user data is set to a text, number, boolean, vector or colour")
        .setter((spatial, key, value) -> spatial.setUserData(key, stored(spatial, key, value)))
        .restore(
            (spatial, key) -> {
              Object old = spatial.getUserData(key);
              return () -> spatial.setUserData(key, old);
            });
  }

  private static @Nullable Object read(Spatial spatial, String key) {
    return readOnly(spatial.getUserData(key));
  }

  /** A write inside an untyped list or map could put a Long where the game reads an Integer. */
  private static @Nullable Object readOnly(@Nullable Object value) {
    if (value instanceof Object[] array) {
      return Collections.unmodifiableList(Arrays.asList(array));
    } else if (value instanceof List<?> list) {
      return Collections.unmodifiableList(list);
    }
    return value instanceof Map<?, ?> map ? Collections.unmodifiableMap(map) : value;
  }

  private static Type typeOf(Spatial spatial, String key) {
    Object old = spatial.getUserData(key);
    if (old instanceof Spatial) {
      return Spatial.class;
    }
    return old == null || readOnly(old) != old ? Object.class : old.getClass();
  }

  private static boolean isStorable(Object value) {
    return value instanceof Number number
        ? Double.isFinite(number.doubleValue())
        : value instanceof String || value instanceof Boolean || value instanceof Savable;
  }

  private static @Nullable Object stored(Spatial spatial, String key, @Nullable Object value) {
    if (!(value instanceof Number number) || typeOf(spatial, key) != Object.class) {
      return Materials.unshared(value);
    }
    // A new number gets the type that Java code would give it in jME, unless that loses digits.
    var exact = new BigDecimal(number.toString());
    if (exact.compareTo(BigDecimal.valueOf(number.intValue())) == 0) {
      return number.intValue();
    } else if (exact.compareTo(BigDecimal.valueOf(number.longValue())) == 0) {
      return number.longValue();
    }
    float single = number.floatValue();
    if (Float.isFinite(single) && exact.compareTo(new BigDecimal(Float.toString(single))) == 0) {
      return single;
    }
    return number.doubleValue();
  }
}
