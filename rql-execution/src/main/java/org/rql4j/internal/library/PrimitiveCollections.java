package org.rql4j.internal.library;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.Generics;

/** Collections of primitives, told by the methods that all their libraries give them. */
final class PrimitiveCollections {
  private static final List<Class<?>> KEY_TYPES =
      List.of(
          int.class,
          long.class,
          double.class,
          float.class,
          short.class,
          byte.class,
          char.class,
          Object.class);

  private PrimitiveCollections() {}

  /** Null for any other class of such a library. */
  static @Nullable TypeAdapter<?> of(Class<?> type) {
    boolean standard = Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    String sizeName = LibraryMethod.exists(type, "size") ? "size" : "length";
    if (standard
        || !Modifier.isPublic(type.getModifiers())
        || !LibraryMethod.exists(type, sizeName)) {
      return null;
    }
    var size = new LibraryMethod(type, sizeName);
    for (Class<?> key : KEY_TYPES) {
      if (LibraryMethod.exists(type, "containsKey", key)
          && LibraryMethod.exists(type, "get", key)) {
        return map(type, size, key);
      }
    }
    if (!LibraryMethod.exists(type, "toArray")) {
      return null;
    }
    var toArray = new LibraryMethod(type, "toArray");
    Class<?> element = Generics.raw(toArray.resultType()).getComponentType();
    // HPPC iterates cursors and not elements, even where those are objects.
    if (element == null || !(element.isPrimitive() || type.getName().contains(".hppc."))) {
      return null;
    }
    var get = new LibraryMethod(type, "get", int.class);
    boolean indexed = LibraryMethod.exists(type, "get", int.class);
    return new View(
        type,
        Generics.listOf(element),
        list ->
            indexed
                ? new Indexed(size.<Integer>call(list), index -> get.call(list, index))
                : elementsOf(toArray.call(list)));
  }

  private static @Nullable TypeAdapter<?> map(Class<?> type, LibraryMethod size, Class<?> key) {
    String keysName = LibraryMethod.exists(type, "keySet") ? "keySet" : "keys";
    if (!LibraryMethod.exists(type, keysName) || type.getName().contains("Multimap")) {
      return null;
    }
    var keys = new LibraryMethod(type, keysName);
    var has = new LibraryMethod(type, "containsKey", key);
    var get = new LibraryMethod(type, "get", key);
    return new View(
        type,
        Generics.mapOf(key, get.resultType()),
        map ->
            ReadOnlyMap.ofKeys(
                () -> size.<Integer>call(map),
                () ->
                    elementsOf(
                            new LibraryMethod(Generics.raw(keys.resultType()), "toArray")
                                .call(keys.call(map)))
                        .iterator(),
                sought -> Generics.boxed(key).isInstance(sought) && has.<Boolean>call(map, sought),
                sought -> get.call(map, sought)));
  }

  private static List<?> elementsOf(Object array) {
    return new Indexed(Array.getLength(array), index -> Array.get(array, index));
  }
}
