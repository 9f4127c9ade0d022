package org.rql4j.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes compact JSON text. It needs no object mapper, which is slow to start. */
final class JsonOutput {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          // The default pool lives in the caller's thread, where it would hold on to this class
          // loader.
          .recyclerPool(JsonRecyclerPools.newBoundedPool(4))
          .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
          .streamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(JsonInput.MAX_NESTING).build())
          .build();

  /** Writes one JSON value. */
  interface Writer<T> {
    void write(JsonGenerator json, T value) throws IOException;
  }

  private JsonOutput() {}

  static <T> String text(T value, Writer<T> writer) {
    var text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      writer.write(json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static <T> void array(JsonGenerator json, String name, List<T> values, Writer<T> writer)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (T value : values) {
      writer.write(json, value);
    }
    json.writeEndArray();
  }

  static <T> void arrayIfAny(JsonGenerator json, String name, List<T> values, Writer<T> writer)
      throws IOException {
    if (!values.isEmpty()) {
      array(json, name, values, writer);
    }
  }

  static void stringIfAny(JsonGenerator json, String name, @Nullable String value)
      throws IOException {
    if (value != null) {
      json.writeStringField(name, value);
    }
  }

  static void flagIfSet(JsonGenerator json, String name, boolean value) throws IOException {
    if (value) {
      json.writeBooleanField(name, true);
    }
  }
}
