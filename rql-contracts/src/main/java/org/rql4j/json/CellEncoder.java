package org.rql4j.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.text.NumberText;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.Payload;
import org.rql4j.result.Summary;

/** Writes the cells that {@link Payload} describes. */
final class CellEncoder {
  private CellEncoder() {}

  static void property(JsonGenerator json, String name, @Nullable Object cell) throws IOException {
    json.writeFieldName(name);
    cell(json, cell);
  }

  private static void cell(JsonGenerator json, @Nullable Object cell) throws IOException {
    if (cell == null) {
      json.writeNull();
    } else if (cell instanceof String text) {
      json.writeString(text);
    } else if (cell instanceof Boolean flag) {
      json.writeBoolean(flag);
    } else if (cell instanceof Number number) {
      number(json, number);
    } else if (cell instanceof Summary summary) {
      json.writeStartObject();
      json.writeStringField("$ref", summary.ref());
      JsonOutput.stringIfAny(json, "name", summary.name());
      json.writeEndObject();
    } else if (cell instanceof ErrorValue error) {
      cell(json, Map.of("$error", error.code().text()));
    } else if (cell instanceof List<?> list) {
      json.writeStartArray();
      for (Object element : list) {
        cell(json, element);
      }
      json.writeEndArray();
    } else if (cell instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        property(json, (String) entry.getKey(), entry.getValue());
      }
      json.writeEndObject();
    } else {
      throw new IllegalArgumentException("a result cannot hold a " + cell.getClass().getName());
    }
  }

  private static void number(JsonGenerator json, Number number) throws IOException {
    boolean binary = number instanceof Double || number instanceof Float;
    if (binary && !Double.isFinite(number.doubleValue())) {
      json.writeString(NumberText.of(number));
    } else {
      json.writeNumber(NumberText.of(number));
    }
  }
}
