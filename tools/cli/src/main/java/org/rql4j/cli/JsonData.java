package org.rql4j.cli;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.rql4j.Engine;
import org.rql4j.module.Source;

/** A JSON or JSON Lines file as the source {@code data}. */
final class JsonData implements Data.Saveable {

  private final JsonMapper mapper;
  private final List<JsonNode> values = new ArrayList<>();
  private final long length;

  /** The input as it was read, if it is to be saved. */
  private final byte[] original;

  /**
   * Reads the whole input.
   *
   * @param forSaving keeps the input's text, into which changes are written
   */
  JsonData(Input input, InputStream content, boolean forSaving) {
    mapper =
        JsonMapper.builder(JsonSyntax.factory(true))
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();
    try (InputStream in = content) {
      original = forSaving ? in.readAllBytes() : new byte[0];
      length = readValues(forSaving ? mapper.createParser(original) : mapper.createParser(in));
    } catch (IOException e) {
      throw JsonSyntax.failure(input, e);
    }
    if (values.isEmpty() && input.name().endsWith(".json")) {
      throw new CommandFailure(input + " holds no JSON value");
    }
  }

  /** Returns the length of the input. */
  private long readValues(JsonParser plain) throws IOException {
    try (JsonParser parser = new KeepsNegativeZero(plain)) {
      while (parser.nextToken() != null) {
        values.add(mapper.readTree(parser));
      }
      JsonLocation end = parser.currentLocation();
      return Math.max(end.getByteOffset(), end.getCharOffset());
    }
  }

  @Override
  public void addTo(Engine.Builder engine) {
    Object data = values.size() == 1 ? values.get(0) : values;
    Source source = Source.of("data", () -> data).describe("the JSON input");
    engine.source(data instanceof ObjectNode ? source.ofType(Object.class) : source);
  }

  @Override
  public long extent() {
    return length;
  }

  @Override
  public byte[] bytes() throws IOException {
    Charset charset = charset();
    String text = charset.newDecoder().decode(ByteBuffer.wrap(original)).toString();
    // Java drops the byte order mark of UTF-32 and keeps any other.
    if (text.getBytes(charset).length < original.length) {
      text = '\uFEFF' + text;
    }
    char[] unmarked = text.replaceFirst("^\uFEFF", " ").toCharArray();
    try (JsonParser parser = new KeepsNegativeZero(mapper.createParser(unmarked))) {
      return new JsonSplice(mapper, text, parser).with(values).getBytes(charset);
    }
  }

  /** The encoding in which Jackson has read the input. */
  private Charset charset() throws IOException {
    try (var context =
        new IOContext(
            StreamReadConstraints.defaults(),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.unknown(),
            false)) {
      var input = new ByteSourceJsonBootstrapper(context, original, 0, original.length);
      return Charset.forName(input.detectEncoding().getJavaName());
    }
  }

  /** A decimal has no -0.0. Jackson reads a number as a double if it is told that none fits. */
  private static final class KeepsNegativeZero extends JsonParserDelegate {
    KeepsNegativeZero(JsonParser parser) {
      super(parser);
    }

    @Override
    public boolean isNaN() throws IOException {
      return JsonSyntax.needsDouble(delegate);
    }
  }
}
