package org.rql4j.internal.library;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;

/** The trees of Gson. */
final class GsonTrees extends JsonTreeAdapter {
  private final Class<?> objectType = node("JsonObject");
  private final Class<?> arrayType = node("JsonArray");
  private final Class<?> leafType = node("JsonPrimitive");
  private final LibraryMethod entries = new LibraryMethod(objectType, "entrySet");
  private final LibraryMethod byName = new LibraryMethod(objectType, "get", String.class);
  private final LibraryMethod size = new LibraryMethod(arrayType, "size");
  private final LibraryMethod byIndex = new LibraryMethod(arrayType, "get", int.class);
  private final LibraryMethod isText = new LibraryMethod(leafType, "isString");
  private final LibraryMethod isNumber = new LibraryMethod(leafType, "isNumber");
  private final LibraryMethod text = new LibraryMethod(leafType, "getAsString");
  private final LibraryMethod number = new LibraryMethod(leafType, "getAsNumber");
  private final LibraryMethod flag = new LibraryMethod(leafType, "getAsBoolean");

  private GsonTrees(Class<?> nodeType) {
    super(nodeType);
  }

  static TypeAdapter<?> of(Class<?> nodeType) {
    return new GsonTrees(nodeType);
  }

  private Class<?> node(String name) {
    return requireNonNull(
        LibraryMethod.classBeside(nodeType, nodeType.getPackageName() + "." + name));
  }

  @Override
  public @Nullable Object content(Object node) {
    if (leafType.isInstance(node)) {
      if (isText.<Boolean>call(node)) {
        return text.call(node);
      }
      return isNumber.<Boolean>call(node) ? number.<Object>call(node) : flag.<Object>call(node);
    }
    return objectType.isInstance(node)
        ? new Members(node)
        : arrayType.isInstance(node) ? new Elements(node) : null;
  }

  @Override
  Object newObject() {
    return make(objectType, null);
  }

  @Override
  Object newArray() {
    return make(arrayType, null);
  }

  @Override
  Object newLeaf(@Nullable Object value) {
    return make(value == null ? node("JsonNull") : leafType, value);
  }

  private static Object make(Class<?> type, @Nullable Object value) {
    try {
      if (value == null) {
        return type.getSimpleName().equals("JsonNull")
            ? type.getField("INSTANCE").get(null)
            : type.getConstructor().newInstance();
      }
      return type.getConstructor(value instanceof Number ? Number.class : value.getClass())
          .newInstance(value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Gson made no " + type.getSimpleName(), e);
    }
  }

  private final class Members extends AbstractMap<String, Object> {
    private final Object node;

    Members(Object node) {
      this.node = node;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return get(key) != null;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
      return key instanceof String ? byName.call(node, key) : null;
    }

    @Override
    public @Nullable Object put(String key, Object value) {
      Object old = get(key);
      new LibraryMethod(objectType, "add", String.class, nodeType).callWith(node, key, value);
      return old;
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
      return entries.call(node);
    }
  }

  private final class Elements extends AbstractList<Object> implements RandomAccess {
    private final Object node;

    Elements(Object node) {
      this.node = node;
    }

    @Override
    public int size() {
      return size.<Integer>call(node);
    }

    @Override
    public Object get(int index) {
      return byIndex.call(node, index);
    }

    @Override
    public Object set(int index, Object value) {
      return requireNonNull(
          new LibraryMethod(arrayType, "set", int.class, nodeType).callWith(node, index, value));
    }

    @Override
    public boolean add(Object value) {
      new LibraryMethod(arrayType, "add", nodeType).call(node, value);
      return true;
    }
  }
}
