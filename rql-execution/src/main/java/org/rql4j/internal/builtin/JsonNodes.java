package org.rql4j.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the Jackson tree for a written value. Unlike a mapper, it calls no application getter. */
final class JsonNodes {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final int MAX_DEPTH = 256;

  private JsonNodes() {}

  static JsonNode of(@Nullable Object value) {
    return of(value, 0);
  }

  private static JsonNode of(@Nullable Object value, int depth) {
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException("a JSON value nests at most " + MAX_DEPTH + " levels");
    }
    if (value instanceof Map<?, ?> map) {
      ObjectNode object = NODES.objectNode();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        if (!(entry.getKey() instanceof String name)) {
          throw new IllegalArgumentException("the keys of a JSON object must be text");
        }
        object.set(name, of(entry.getValue(), depth + 1));
      }
      return object;
    }
    if (value instanceof Collection<?> elements) {
      ArrayNode array = NODES.arrayNode();
      for (Object element : elements) {
        array.add(of(element, depth + 1));
      }
      return array;
    }
    return value instanceof Number number ? number(number) : leaf(value);
  }

  private static JsonNode number(Number value) {
    if (value instanceof BigDecimal decimal) {
      return NODES.numberNode(decimal);
    }
    if (value instanceof BigInteger integer) {
      return NODES.numberNode(integer);
    }
    if (value instanceof Long) {
      return NODES.numberNode(value.longValue());
    }
    if (value instanceof Integer) {
      return NODES.numberNode(value.intValue());
    }
    if (value instanceof Short || value instanceof Byte) {
      return NODES.numberNode(value.shortValue());
    }
    return value instanceof Float
        ? NODES.numberNode(value.floatValue())
        : NODES.numberNode(value.doubleValue());
  }

  private static JsonNode leaf(@Nullable Object value) {
    if (value instanceof String text) {
      return NODES.textNode(text);
    }
    if (value instanceof Boolean truth) {
      return NODES.booleanNode(truth);
    }
    if (value instanceof byte[] bytes) {
      return NODES.binaryNode(bytes);
    }
    if (value instanceof JsonNode node) {
      return node.deepCopy();
    }
    return value == null ? NODES.nullNode() : NODES.pojoNode(value);
  }
}
