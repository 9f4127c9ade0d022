package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Json;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.value.Lists;

/** Converts lists and maps, part by part and always into a new container. */
public final class Containers {
  private Containers() {}

  static boolean isMadeByQuery(Object value) {
    return value instanceof ValueList
        || value instanceof ObjectLiteral
        || value instanceof Row
        || value instanceof MapEntry;
  }

  /** Null if the type is no container for such a value. */
  static @Nullable Object convert(
      Coercion coercion, Object value, Type type, @Nullable Object replaced) {
    Run run = coercion.run();
    Class<?> raw = Generics.raw(type);
    boolean anything = raw == Object.class || raw == Json.class;
    if (value instanceof MapEntry entry && raw.isAssignableFrom(Map.Entry.class)) {
      return new AbstractMap.SimpleImmutableEntry<>(
          coercion.part(entry.key(), Generics.argument(type, Map.Entry.class, 0), () -> ".key"),
          coercion.part(
              entry.value(), Generics.argument(type, Map.Entry.class, 1), () -> ".value"));
    } else if (run.kind(value) == Kind.LIST) {
      boolean takesList = anything || raw.isArray() || Iterable.class.isAssignableFrom(raw);
      return takesList ? list(coercion, value, type, replaced) : null;
    }
    boolean takesMap = anything || Map.class.isAssignableFrom(raw);
    return takesMap && !(value instanceof MapEntry) ? map(coercion, value, type, replaced) : null;
  }

  private static Object list(Coercion coercion, Object list, Type type, @Nullable Object replaced) {
    Run run = coercion.run();
    Class<?> raw = Generics.raw(type);
    Object like = run.kind(replaced) == Kind.LIST && isModel(replaced, raw) ? replaced : null;
    if (like == null && raw == Object.class && !isMadeByQuery(list) && isModel(list, raw)) {
      like = list;
    }
    Type elementType = Erasure.elementType(run, type, like);
    var elements = new ArrayList<@Nullable Object>();
    for (Iterator<@Nullable Object> given = Lists.iterator(run, list); given.hasNext(); ) {
      elements.add(coercion.part(given.next(), elementType, () -> "[" + elements.size() + "]"));
    }
    if (coercion.isProbing() || raw == Json.class) {
      return elements;
    }
    try {
      return CollectionKinds.listOf(elements, type, like);
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw unfilled(coercion, type, e);
    }
  }

  private static Object map(Coercion coercion, Object map, Type type, @Nullable Object replaced) {
    Run run = coercion.run();
    Class<?> raw = Generics.raw(type);
    Map<?, ?> like = replaced instanceof Map<?, ?> old && isModel(old, raw) ? old : null;
    Type keyType = Erasure.keyType(run, type, like);
    Type valueType = Erasure.valueType(run, type, like);
    var entries = new ArrayList<Map.Entry<@Nullable Object, @Nullable Object>>();
    for (MapEntry entry : entriesOf(run, map)) {
      Supplier<String> step = () -> MessageText.key(run, entry.key());
      entries.add(
          new AbstractMap.SimpleImmutableEntry<>(
              coercion.part(asKey(run, entry.key(), keyType), keyType, step),
              coercion.part(entry.value(), valueType, step)));
    }
    if (coercion.isProbing()) {
      return entries;
    }
    try {
      return CollectionKinds.mapOf(entries, raw == Json.class ? Map.class : type, like);
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw unfilled(coercion, type, e);
    }
  }

  /** Whether a new container of the type can be made like this one. */
  private static boolean isModel(@Nullable Object container, Class<?> type) {
    return type.isInstance(container) && !(container instanceof Container);
  }

  private static ConversionException unfilled(Coercion coercion, Type type, Exception thrown) {
    String name = coercion.run().models().names().of(type);
    return thrown instanceof NoSuchMethodException
        ? new ConversionException(
            name + " has no constructor without parameters, so no new one can be made")
        : coercion.threw("filling a " + name, thrown);
  }

  /** The keys of a literal are always text, so that is how it has to write a number. */
  private static @Nullable Object asKey(Run run, @Nullable Object key, Type keyType) {
    boolean numeric = run.models().of(Generics.raw(keyType)).kind() == Kind.NUMBER;
    return numeric && key instanceof String text && text.matches("-?\\d{1,40}(\\.\\d{1,40})?")
        ? new BigDecimal(text)
        : key;
  }

  /** The entries of a map, or the columns of a row. What the query itself wrote is not masked. */
  static List<MapEntry> entriesOf(Run run, Object value) {
    var entries = new ArrayList<MapEntry>();
    if (value instanceof Row row) {
      for (String column : row.columns()) {
        entries.add(new MapEntry(column, row.cell(entries.size()), column, null));
      }
    } else if (value instanceof ObjectLiteral literal) {
      literal.forEach((key, part) -> entries.add(new MapEntry(key, part, key, null)));
    } else {
      Lists.values(run, value).forEach(entry -> entries.add((MapEntry) requireNonNull(entry)));
    }
    return entries;
  }
}
