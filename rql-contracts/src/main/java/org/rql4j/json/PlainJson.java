package org.rql4j.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON as maps, lists, texts, booleans, exact numbers and null. It serves bindings of the tools,
 * which then need no JSON library that could clash with the host's.
 */
public final class PlainJson {
  private PlainJson() {}

  /**
   * Reads one value from untrusted text, within the limits of a plan.
   *
   * @throws org.rql4j.result.RqlException if it is malformed or too large, or gives a key twice
   */
  public static @Nullable Object read(String json) {
    return JsonInput.parse(json, "input");
  }

  /**
   * Writes compact text.
   *
   * @throws IllegalArgumentException if a value is none that {@link #read} could give
   */
  public static String write(Object value) {
    return JsonOutput.text(value, PlainJson::write);
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value == null) {
      json.writeNull();
    } else if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof Boolean flag) {
      json.writeBoolean(flag);
    } else if (value instanceof Number) {
      json.writeNumber(value.toString());
    } else if (value instanceof Collection<?> elements) {
      json.writeStartArray();
      for (Object element : elements) {
        write(json, element);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> entries) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : entries.entrySet()) {
        json.writeFieldName(String.valueOf(entry.getKey()));
        write(json, entry.getValue());
      }
      json.writeEndObject();
    } else {
      throw new IllegalArgumentException(value.getClass().getName() + " is not a JSON value");
    }
  }
}
