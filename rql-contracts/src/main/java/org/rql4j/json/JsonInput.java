package org.rql4j.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import org.rql4j.plan.PlanLimits;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Reads untrusted JSON text: bounded, with exact numbers, and with no key given twice. */
final class JsonInput {
  /** An object literal takes three JSON levels for each level of the expression. */
  static final int MAX_NESTING = 3 * PlanLimits.MAX_DEPTH + 10;

  /** Room for the plan of the longest query text. */
  private static final int MAX_LENGTH = 100 * PlanLimits.MAX_TEXT_LENGTH;

  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  // The default pool lives in the caller's thread, where it would hold on to this
                  // class loader.
                  .recyclerPool(JsonRecyclerPools.newBoundedPool(4))
                  .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(MAX_NESTING)
                          .maxNameLength(PlanLimits.MAX_TEXT_LENGTH)
                          .maxNumberLength(PlanLimits.MAX_DIGITS + PlanLimits.MAX_EXPONENT)
                          .build())
                  .build())
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private JsonInput() {}

  /** Parses a document, which messages will call {@code name}. */
  static JsonValue read(String json, String name) {
    if (json.length() > MAX_LENGTH) {
      throw invalid(name, "is longer than " + MAX_LENGTH + " characters");
    }
    try {
      return new JsonValue(MAPPER.readTree(json), null, name);
    } catch (StreamConstraintsException e) {
      throw invalid(name, "is past a limit: " + cause(e));
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      throw invalid(name, "is not valid JSON" + place + ": " + cause(e));
    } catch (NumberFormatException e) {
      throw invalid(name, "holds a number that is out of range");
    }
  }

  /** The first clause of Jackson's message; the rest speaks of its own classes and settings. */
  private static String cause(JsonProcessingException e) {
    return JsonValue.shorten(e.getOriginalMessage().split(": | \\(", 2)[0]);
  }

  private static RqlException invalid(String name, String problem) {
    return new RqlException(Code.INVALID_PLAN, "the " + name + " " + problem);
  }
}
