package org.rql4j.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.WrapperAdapter;

/** A Jackson tree reads as maps, lists and scalars. */
final class JsonTreeAdapter extends WrapperAdapter<JsonNode> {
  private JsonTreeAdapter() {
    super(JsonNode.class);
  }

  static TypeAdapter<?> create() {
    return new JsonTreeAdapter();
  }

  @Override
  public @Nullable Object content(JsonNode node) {
    return JsonViews.read(node, null, "");
  }

  @Override
  public Type contentType(Type declared) {
    if (declared == ObjectNode.class) {
      return Map.class;
    }
    return declared == ArrayNode.class ? List.class : Object.class;
  }

  @Override
  public JsonNode wrap(@Nullable Object content) {
    return JsonNodes.of(content);
  }
}
