package org.rql4j.internal.library;

import java.lang.invoke.MethodType;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;

/** The trees of Jackson 2 and 3, which differ in their package and in a few names. */
final class JacksonTrees extends JsonTreeAdapter {
  private final LibraryMethod kind = method("getNodeType");
  private final LibraryMethod size = method("size");
  private final LibraryMethod byName = method("get", String.class);
  private final LibraryMethod byIndex = method("get", int.class);
  private final LibraryMethod number = method("numberValue");
  private final LibraryMethod flag = method("booleanValue");
  private final LibraryMethod bytes = method("binaryValue");
  private final boolean version3 = nodeType.getName().startsWith("tools.");
  private final LibraryMethod text = method(version3 ? "stringValue" : "textValue");
  private final LibraryMethod properties = method(version3 ? "properties" : "fields");

  private JacksonTrees(Class<?> nodeType) {
    super(nodeType);
  }

  static TypeAdapter<?> of(Class<?> nodeType) {
    return new JacksonTrees(nodeType);
  }

  private LibraryMethod method(String name, Class<?>... parameters) {
    return new LibraryMethod(nodeType, name, parameters);
  }

  @Override
  public @Nullable Object content(Object node) {
    return switch (kind.<Enum<?>>call(node).name()) {
      case "STRING" -> text.call(node);
      case "NUMBER" -> number.call(node);
      case "OBJECT" -> new Members(node);
      case "ARRAY" -> new Elements(node);
      case "BOOLEAN" -> flag.call(node);
      case "BINARY" -> bytes.call(node);
      // The Optional keeps a map or list of the application's from being taken for a view.
      case "POJO" -> Optional.ofNullable(own(node, "getPojo").call(node));
      default -> null;
    };
  }

  private static LibraryMethod own(Object node, String name, Class<?>... parameters) {
    return new LibraryMethod(node.getClass(), name, parameters);
  }

  @Override
  Object newObject() {
    return make("objectNode");
  }

  @Override
  Object newArray() {
    return make("arrayNode");
  }

  @Override
  Object newLeaf(@Nullable Object value) {
    if (value == null) {
      return make("nullNode");
    }
    String name =
        value instanceof Number
            ? "numberNode"
            : value instanceof Boolean ? "booleanNode" : version3 ? "stringNode" : "textNode";
    return make(name, value instanceof Byte small ? (Object) small.shortValue() : value);
  }

  private Object make(String name, Object... value) {
    try {
      Class<?> type =
          Class.forName(
              nodeType.getPackageName() + ".node.JsonNodeFactory", true, nodeType.getClassLoader());
      Object factory = type.getField("instance").get(null);
      Class<?>[] parameters =
          Arrays.stream(value)
              .map(each -> MethodType.methodType(each.getClass()).unwrap().returnType())
              .toArray(Class<?>[]::new);
      return type.getMethod(name, parameters).invoke(factory, value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Jackson made no " + name, e);
    }
  }

  private final class Members extends AbstractMap<String, Object> {
    private final Object node;

    Members(Object node) {
      this.node = node;
    }

    @Override
    public int size() {
      return size.<Integer>call(node);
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
      return own(node, "replace", String.class, nodeType).callWith(node, key, value);
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
      return own(node, "remove", String.class).call(node, key);
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
      return version3 ? properties.call(node) : Sets.of(this::size, () -> properties.call(node));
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
      return byIndex.call(node, Objects.checkIndex(index, size()));
    }

    @Override
    public Object set(int index, Object value) {
      Object old = get(index);
      own(node, "set", int.class, nodeType).callWith(node, index, value);
      return old;
    }

    @Override
    public boolean add(Object value) {
      own(node, "add", nodeType).call(node, value);
      return true;
    }
  }
}
