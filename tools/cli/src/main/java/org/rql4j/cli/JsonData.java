package org.rql4j.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.rql4j.Engine;
import org.rql4j.module.Source;

/** A JSON or JSON Lines file as the source {@code data}. */
final class JsonData implements Data.Saveable {
  /** Jackson's remarks on its own settings, which mean nothing to the user. */
  private static final Pattern JACKSON_REMARK =
      Pattern.compile(
          "\\s*\\([^()]*(\\[Source:|Feature).*|: enable `.*|, from `[^`]*`", Pattern.DOTALL);

  private final JsonMapper mapper;
  private final List<JsonNode> values = new ArrayList<>();
  private boolean indented;
  private long length;

  /**
   * Reads the whole input.
   *
   * @param forSaving refuses comments, which writing the file again would drop
   */
  JsonData(Input input, boolean forSaving) {
    mapper =
        JsonMapper.builder(
                JsonFactory.builder()
                    .streamReadConstraints(
                        StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .configure(JsonReadFeature.ALLOW_JAVA_COMMENTS, !forSaving)
            .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .disable(
                StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();
    try (InputStream in = input.open();
        JsonParser parser = new KeepsNegativeZero(mapper.createParser(in))) {
      readValues(parser);
    } catch (JsonProcessingException e) {
      throw new CommandFailure(input + " is not valid JSON" + whereAndWhy(e));
    } catch (IOException e) {
      throw new CommandFailure("cannot read " + input, e);
    }
    if (values.isEmpty() && input.name().endsWith(".json")) {
      throw new CommandFailure(input + " holds no JSON value");
    }
  }

  private void readValues(JsonParser parser) throws IOException {
    while (parser.nextToken() != null) {
      int firstLine = parser.currentTokenLocation().getLineNr();
      values.add(mapper.readTree(parser));
      indented |= parser.currentTokenLocation().getLineNr() > firstLine;
    }
    JsonLocation end = parser.currentLocation();
    length = Math.max(end.getByteOffset(), end.getCharOffset());
  }

  private static String whereAndWhy(JsonProcessingException e) {
    JsonLocation at = e.getLocation();
    String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    return where + ": " + JACKSON_REMARK.matcher(e.getOriginalMessage()).replaceAll("");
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
  public void writeTo(OutputStream out) throws IOException {
    ObjectWriter writer = indented ? mapper.writer(twoSpaces()) : mapper.writer();
    for (JsonNode value : values) {
      writer.writeValue(out, value);
      out.write('\n');
    }
  }

  private static DefaultPrettyPrinter twoSpaces() {
    var indenter = new DefaultIndenter("  ", "\n");
    return new DefaultPrettyPrinter(
            Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator(""))
        .withObjectIndenter(indenter)
        .withArrayIndenter(indenter);
  }

  /** A decimal has no -0.0. Jackson reads a number as a double if it is told that none fits. */
  private static final class KeepsNegativeZero extends JsonParserDelegate {
    KeepsNegativeZero(JsonParser parser) {
      super(parser);
    }

    @Override
    public boolean isNaN() throws IOException {
      return super.isNaN() || getText().equals("-0.0");
    }
  }
}
