package org.rql4j.internal.coerce;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.PriorityBlockingQueue;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.TypeModels;

/** Makes a collection or map of a declared type, and of the same kind as one that it replaces. */
public final class CollectionKinds {
  private static final List<Class<?>> STANDARD =
      List.of(
          ArrayList.class,
          LinkedHashSet.class,
          TreeSet.class,
          ArrayDeque.class,
          LinkedBlockingDeque.class,
          LinkedHashMap.class,
          TreeMap.class,
          ConcurrentHashMap.class,
          ConcurrentSkipListMap.class);

  private static final List<String> UNMODIFIABLE =
      List.of(
          "java.util.ImmutableCollections$",
          "java.util.Collections$Unmodifiable",
          "java.util.Collections$Empty",
          "java.util.Collections$Singleton",
          "java.util.Collections$Copies",
          "com.google.common.collect.Immutable",
          "kotlin.collections.Empty");

  private CollectionKinds() {}

  /** Whether the list or map is known to refuse every change. */
  public static boolean isUnmodifiable(Object container) {
    if (container instanceof Container view) {
      return view.adapter().elementType() == null;
    }
    for (Class<?> type = container.getClass(); type != null; type = type.getSuperclass()) {
      for (String prefix : UNMODIFIABLE) {
        if (type.getName().startsWith(prefix)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a new list or map of the declared type can be made and filled. */
  static boolean canMake(Class<?> declared) {
    Class<?> family = Map.class.isAssignableFrom(declared) ? Map.class : Collection.class;
    return declared.isArray()
        || TypeModels.isJdk(declared)
        || copyFactory(declared, family) != null
        || (family.isAssignableFrom(declared) && Construction.isPlain(declared));
  }

  static Object listOf(List<@Nullable Object> elements, Type type, @Nullable Object like)
      throws ReflectiveOperationException {
    Class<?> raw = Generics.raw(type);
    if (raw.isArray() || (like != null && like.getClass().isArray())) {
      Class<?> arrayType = like != null ? like.getClass() : raw;
      Object array = Array.newInstance(arrayType.getComponentType(), elements.size());
      for (int i = 0; i < elements.size(); i++) {
        Array.set(array, i, elements.get(i));
      }
      return array;
    }
    Method copyOf = copyFactory(raw, Collection.class);
    if (copyOf != null) {
      return copyOf.invoke(null, elements);
    }
    @SuppressWarnings("unchecked") // It is new, and the elements have been converted for it.
    var made = (Collection<@Nullable Object>) empty(type, Collection.class, like);
    made.addAll(elements);
    return wrappedLike(made, raw, like);
  }

  static Object mapOf(
      List<Map.Entry<@Nullable Object, @Nullable Object>> entries, Type type, @Nullable Object like)
      throws ReflectiveOperationException {
    Class<?> raw = Generics.raw(type);
    Method copyOf = copyFactory(raw, Map.class);
    @SuppressWarnings("unchecked") // It is new, and the entries have been converted for it.
    var made =
        (Map<@Nullable Object, @Nullable Object>)
            (copyOf != null ? new LinkedHashMap<>() : empty(type, Map.class, like));
    entries.forEach(entry -> made.put(entry.getKey(), entry.getValue()));
    return copyOf != null ? copyOf.invoke(null, made) : wrappedLike(made, raw, like);
  }

  /** How a library's immutable collection is made, as Guava's are. */
  private static @Nullable Method copyFactory(Class<?> declared, Class<?> family) {
    try {
      Method method = TypeModels.isJdk(declared) ? null : declared.getMethod("copyOf", family);
      return method != null && Modifier.isStatic(method.getModifiers()) ? method : null;
    } catch (NoSuchMethodException none) {
      return null;
    }
  }

  private static Object empty(Type type, Class<?> family, @Nullable Object like)
      throws ReflectiveOperationException {
    Class<?> raw = Generics.raw(type);
    Object same = like == null ? null : emptyLike(like);
    if (raw.isInstance(same)) {
      return requireNonNull(same);
    } else if (raw == EnumSet.class || raw == EnumMap.class) {
      return emptyOfEnum(raw, Generics.raw(Generics.argument(type, raw, 0)));
    }
    for (Class<?> standard : STANDARD) {
      boolean sameFamily =
          family.isAssignableFrom(standard)
              && (!(like instanceof Set) || Set.class.isAssignableFrom(standard));
      if (sameFamily && raw.isAssignableFrom(standard)) {
        return standard.getConstructor().newInstance();
      }
    }
    return Construction.plain(raw);
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The declaration names the enum.
  private static Object emptyOfEnum(Class<?> kind, Class entries) {
    return kind == EnumSet.class ? EnumSet.noneOf(entries) : new EnumMap<>(entries);
  }

  /** Keeps order, capacity and thread safety. Null for a view, or a framework's own collection. */
  private static @Nullable Object emptyLike(Object like) throws ReflectiveOperationException {
    Class<?> type = like.getClass();
    if (like instanceof SortedSet<?> set) {
      return like instanceof ConcurrentSkipListSet
          ? new ConcurrentSkipListSet<>(set.comparator())
          : new TreeSet<>(set.comparator());
    } else if (like instanceof SortedMap<?, ?> map) {
      return like instanceof ConcurrentMap
          ? new ConcurrentSkipListMap<>(map.comparator())
          : new TreeMap<>(map.comparator());
    } else if (like instanceof PriorityQueue<?> queue) {
      return new PriorityQueue<>(queue.comparator());
    } else if (like instanceof PriorityBlockingQueue<?> queue) {
      return new PriorityBlockingQueue<>(1, queue.comparator());
    } else if (like instanceof ConcurrentHashMap.KeySetView) {
      return ConcurrentHashMap.newKeySet();
    } else if (like instanceof BlockingQueue<?> queue
        && queue.remainingCapacity() < Integer.MAX_VALUE
        && TypeModels.isJdk(type)) {
      return type.getConstructor(int.class).newInstance(queue.size() + queue.remainingCapacity());
    } else if (like instanceof EnumSet<?> set) {
      EnumSet<?> copy = set.clone();
      copy.clear();
      return copy;
    } else if ((like instanceof HashMap || like instanceof EnumMap) && !hasOwnCollections(type)) {
      // A clone keeps what no getter tells: the enum, the access order, a cache's bound.
      var copy =
          (Map<?, ?>)
              (like instanceof HashMap<?, ?> map ? map.clone() : ((EnumMap<?, ?>) like).clone());
      copy.clear();
      return copy;
    }
    Class<?> base = type;
    while (!TypeModels.isJdk(base)) {
      base = base.getSuperclass();
    }
    boolean ordinary = base != Object.class && Construction.isPlain(base);
    return ordinary && Construction.isPlain(type) ? Construction.plain(type) : null;
  }

  /** Whether a host's subclass keeps collections in fields, which a clone would share. */
  private static boolean hasOwnCollections(Class<?> type) {
    for (Class<?> own = type; !TypeModels.isJdk(own); own = own.getSuperclass()) {
      for (Field field : own.getDeclaredFields()) {
        Class<?> held = field.getType();
        if (!Modifier.isStatic(field.getModifiers())
            && !field.isSynthetic()
            && (held.isArray()
                || Collection.class.isAssignableFrom(held)
                || Map.class.isAssignableFrom(held))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Puts the wrapper around it that the replaced one had. */
  private static Object wrappedLike(Object made, Class<?> declared, @Nullable Object like)
      throws ReflectiveOperationException {
    boolean locked =
        like != null && like.getClass().getName().startsWith("java.util.Collections$Sync");
    if (like == null || !(locked || isUnmodifiable(like))) {
      return made;
    }
    for (Class<?> family :
        List.of(NavigableMap.class, Map.class, NavigableSet.class, Set.class, List.class)) {
      if (family.isInstance(made) && declared.isAssignableFrom(family)) {
        String wrapper = (locked ? "synchronized" : "unmodifiable") + family.getSimpleName();
        return Collections.class.getMethod(wrapper, family).invoke(null, made);
      }
    }
    return made;
  }
}
