package org.rql4j.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;

/** The JSON that the command line reads, and what it says of a file that is none. */
final class JsonSyntax {
  /** Jackson's remarks on its own settings, and the word that it quotes, which may be a secret. */
  private static final String JACKSON_REMARK =
      "(?s)\\s*\\([^()]*(\\[Source:|Feature).*|: enable `.*|, from `[^`]*`|(?<=Unrecognized token) '[^']*'";

  private JsonSyntax() {}

  static JsonFactory factory(boolean refusesDuplicateKeys) {
    return JsonFactory.builder()
        .streamReadConstraints(
            StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
        .configure(StreamReadFeature.STRICT_DUPLICATE_DETECTION, refusesDuplicateKeys)
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
        .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
        .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
        .build();
  }

  /** Whether the parser stands at a number that no decimal can hold. */
  static boolean needsDouble(JsonParser parser) throws IOException {
    return parser.isNaN()
        || (parser.getTextLength() == "-0.0".length() && parser.getText().equals("-0.0"));
  }

  static CommandFailure failure(Input input, IOException cause) {
    if (!(cause instanceof JsonProcessingException invalid)) {
      return new CommandFailure("cannot read " + input, cause);
    }
    JsonLocation at = invalid.getLocation();
    String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    return new CommandFailure(
        input
            + " is not valid JSON"
            + where
            + ": "
            + invalid.getOriginalMessage().replaceAll(JACKSON_REMARK, ""));
  }
}
