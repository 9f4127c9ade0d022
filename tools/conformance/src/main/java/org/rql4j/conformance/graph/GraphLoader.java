package org.rql4j.conformance.graph;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns {@code graph.json} into objects. */
final class GraphLoader {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final Map<JsonNode, Object> byId = new HashMap<>();

  /** A link can point forwards, so members are filled only once every object exists. */
  private GraphLoader(JsonNode root) {
    create(root);
  }

  static Graph load(JsonNode file) {
    JsonNode root = file.path("root");
    var graph = new Graph();
    new GraphLoader(root).fill(graph, root);
    return graph;
  }

  private void create(JsonNode json) {
    if (json.has("$id")) {
      byId.put(json.get("$id"), newNode(json));
    }
    json.forEach(this::create);
  }

  private static Node newNode(JsonNode json) {
    return switch (json.path("$type").asText()) {
      case "Node" -> new Node();
      case "Special" -> new Special();
      default ->
          throw new IllegalArgumentException("graph.json: unknown $type " + json.get("$type"));
    };
  }

  private Object fill(Object object, JsonNode json) {
    for (Map.Entry<String, JsonNode> member : json.properties()) {
      if (!member.getKey().startsWith("$")) {
        try {
          Field field = object.getClass().getField(member.getKey());
          field.set(object, value(member.getValue(), field.getGenericType()));
        } catch (ReflectiveOperationException e) {
          throw new IllegalArgumentException("graph.json: unknown member " + member.getKey(), e);
        }
      }
    }
    return object;
  }

  private @Nullable Object value(JsonNode json, Type type) {
    if (json.isNull()) {
      return null;
    } else if (json.has("$link")) {
      return requireNonNull(byId.get(json.get("$link")), () -> "graph.json: dangling " + json);
    } else if (type == Node.class) {
      return fill(byId.getOrDefault(json.get("$id"), newNode(json)), json);
    } else if (!(type instanceof ParameterizedType generic)) {
      return MAPPER.convertValue(json, (Class<?>) type);
    } else if (generic.getRawType() == List.class) {
      var list = new ArrayList<@Nullable Object>();
      json.forEach(element -> list.add(value(element, generic.getActualTypeArguments()[0])));
      return list;
    } else {
      var map = new LinkedHashMap<String, @Nullable Object>();
      json.forEachEntry(
          (key, entry) -> map.put(key, value(entry, generic.getActualTypeArguments()[1])));
      return map;
    }
  }
}
