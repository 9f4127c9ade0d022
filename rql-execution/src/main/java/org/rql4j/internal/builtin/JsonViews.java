package org.rql4j.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Document;
import org.rql4j.internal.data.JsonView;

/** Live maps and lists over the containers of a Jackson tree. A write changes the tree. */
final class JsonViews {
  private JsonViews() {}

  /** What a query sees of the node that {@code parent} holds under a name or an index. */
  static @Nullable Object read(@Nullable JsonNode node, @Nullable JsonNode parent, Object key) {
    if (node == null) {
      return null;
    }
    return switch (node.getNodeType()) {
      case OBJECT -> new JsonObject((ObjectNode) node, new Place(parent, key));
      case ARRAY -> new JsonArray((ArrayNode) node, new Place(parent, key));
      case STRING -> node.textValue();
      case NUMBER -> node.numberValue();
      case BOOLEAN -> node.booleanValue();
      case BINARY -> ((BinaryNode) node).binaryValue();
      case POJO -> ((POJONode) node).getPojo();
      case NULL, MISSING -> null;
    };
  }

  /**
   * A container that returns to where it was read, as in a rollback, is the same node again.
   * Anywhere else it is copied, so that the tree gets no shared node and no cycle.
   */
  private static JsonNode nodeFor(@Nullable Object value, JsonNode parent, Object key) {
    if (value instanceof JsonObject object && object.origin.is(parent, key)) {
      return object.node;
    }
    if (value instanceof JsonArray array && array.origin.is(parent, key)) {
      return array.node;
    }
    return JsonNodes.of(value);
  }

  private record Place(@Nullable JsonNode parent, Object key) {
    @SuppressWarnings("ReferenceEquality") // Equal containers are still different places.
    boolean is(JsonNode otherParent, Object otherKey) {
      return parent == otherParent && key.equals(otherKey);
    }
  }

  private static final class JsonObject extends AbstractMap<String, @Nullable Object>
      implements Document, JsonView {
    private final ObjectNode node;
    private final Place origin;

    JsonObject(ObjectNode node, Place origin) {
      this.node = node;
      this.origin = origin;
    }

    @Override
    public Object node() {
      return node;
    }

    @Override
    public int size() {
      return node.size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return key instanceof String name && node.has(name);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
      return key instanceof String name ? read(node.get(name), node, name) : null;
    }

    @Override
    public @Nullable Object put(String name, @Nullable Object value) {
      return read(node.replace(name, nodeFor(value, node, name)), node, name);
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
      return key instanceof String name ? read(node.remove(name), node, name) : null;
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
      return new AbstractSet<>() {
        @Override
        public int size() {
          return node.size();
        }

        @Override
        public Iterator<Map.Entry<String, @Nullable Object>> iterator() {
          return new Entries(node);
        }
      };
    }
  }

  private static final class Entries implements Iterator<Map.Entry<String, @Nullable Object>> {
    private final ObjectNode node;
    private final Iterator<Map.Entry<String, JsonNode>> properties;

    Entries(ObjectNode node) {
      this.node = node;
      this.properties = node.properties().iterator();
    }

    @Override
    public boolean hasNext() {
      return properties.hasNext();
    }

    @Override
    public Map.Entry<String, @Nullable Object> next() {
      Map.Entry<String, JsonNode> property = properties.next();
      String name = property.getKey();
      return new AbstractMap.SimpleEntry<String, @Nullable Object>(
          name, read(property.getValue(), node, name)) {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable Object setValue(@Nullable Object value) {
          property.setValue(nodeFor(value, node, name));
          return super.setValue(value);
        }
      };
    }

    @Override
    public void remove() {
      properties.remove();
    }
  }

  private static final class JsonArray extends AbstractList<@Nullable Object>
      implements RandomAccess, JsonView {
    private final ArrayNode node;
    private final Place origin;

    JsonArray(ArrayNode node, Place origin) {
      this.node = node;
      this.origin = origin;
    }

    @Override
    public Object node() {
      return node;
    }

    @Override
    public int size() {
      return node.size();
    }

    @Override
    public @Nullable Object get(int index) {
      return read(node.get(Objects.checkIndex(index, size())), node, index);
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object value) {
      return read(node.set(index, nodeFor(value, node, index)), node, index);
    }

    @Override
    public void add(int index, @Nullable Object value) {
      node.insert(Objects.checkIndex(index, size() + 1), nodeFor(value, node, index));
    }

    @Override
    public @Nullable Object remove(int index) {
      return read(node.remove(Objects.checkIndex(index, size())), node, index);
    }

    @Override
    public void clear() {
      node.removeAll();
    }
  }
}
