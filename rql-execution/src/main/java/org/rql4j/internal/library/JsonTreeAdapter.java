package org.rql4j.internal.library;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.ContainerAdapter;
import org.rql4j.internal.data.Json;

/** A library's JSON tree reads as maps, lists and scalars, and a write changes the tree. */
abstract class JsonTreeAdapter extends ContainerAdapter<Object> {
  private static final int MAX_DEPTH = 256;

  /** The class that all nodes of the tree extend. */
  final Class<?> nodeType;

  JsonTreeAdapter(Class<?> nodeType) {
    super(Libraries.erased(nodeType));
    this.nodeType = nodeType;
  }

  abstract Object newObject();

  abstract Object newArray();

  /** The node for null, a text, a number or a bool. */
  abstract Object newLeaf(@Nullable Object value);

  @Override
  public Type contentType(Type declared) {
    return Json.class;
  }

  @Override
  public Type elementType() {
    return nodeType;
  }

  @Override
  public boolean holdsRecords() {
    return true;
  }

  /** Unlike a mapper, it calls no getter of the application. */
  @Override
  public Object wrap(@Nullable Object content) {
    return nodeFor(content, 0);
  }

  @SuppressWarnings("unchecked") // The views of a new object or array take any node.
  private Object nodeFor(@Nullable Object value, int depth) {
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException("a JSON value nests at most " + MAX_DEPTH + " levels");
    } else if (value instanceof Map<?, ?> map) {
      Object object = newObject();
      var members = (Map<Object, Object>) requireNonNull(content(object));
      map.forEach((key, part) -> members.put(key, nodeFor(part, depth + 1)));
      return object;
    } else if (value instanceof Collection<?> parts) {
      Object array = newArray();
      var elements = (List<Object>) requireNonNull(content(array));
      parts.forEach(part -> elements.add(nodeFor(part, depth + 1)));
      return array;
    }
    return value != null && nodeType.isInstance(value) ? value : newLeaf(value);
  }
}
