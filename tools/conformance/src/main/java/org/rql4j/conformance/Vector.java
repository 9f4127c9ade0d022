package org.rql4j.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** One line of a vector file. */
record Vector(String file, int line, JsonNode fields) {
  /** Its name; a case without one goes by its query. */
  String name() {
    return fields.path(fields.has("name") ? "name" : "rql").asText();
  }

  String title() {
    return (file + ":" + line + " " + name().replaceAll("\\s+", " ")).strip();
  }

  /** A field that the runner ignored could hold an expectation that it never checks. */
  void allow(String... known) {
    for (Map.Entry<String, JsonNode> field : fields.properties()) {
      if (!field.getKey().equals("name") && !List.of(known).contains(field.getKey())) {
        throw new IllegalArgumentException("unknown field '" + field.getKey() + "'");
      }
    }
  }

  JsonNode get(String field) {
    if (!fields.has(field)) {
      throw new IllegalArgumentException("missing field '" + field + "'");
    }
    return fields.get(field);
  }

  String text(String field) {
    if (!get(field).isTextual()) {
      throw new IllegalArgumentException("the field '" + field + "' must be a string");
    }
    return get(field).textValue();
  }
}
