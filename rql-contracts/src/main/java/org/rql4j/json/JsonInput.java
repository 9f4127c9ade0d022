package org.rql4j.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Reads untrusted JSON text: bounded, with exact numbers, and with no key given twice. */
final class JsonInput {
  /** An object literal takes three JSON levels for each level of the expression. */
  static final int MAX_NESTING = 3 * PlanLimits.MAX_DEPTH + 10;

  /** Room for the plan of the longest query text. */
  private static final int MAX_LENGTH = 100 * PlanLimits.MAX_TEXT_LENGTH;

  private static final JsonFactory FACTORY =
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
          .build();

  private JsonInput() {}

  /** Parses a document, which messages will call {@code name}. */
  static JsonValue read(String json, String name) {
    return new JsonValue(parse(json, name), null, name);
  }

  /** The document as maps, lists and scalars. */
  static @Nullable Object parse(String json, String name) {
    if (json.length() > MAX_LENGTH) {
      throw invalid(name, "is longer than " + MAX_LENGTH + " characters");
    }
    try (JsonParser parser = FACTORY.createParser(json)) {
      if (parser.nextToken() == null) {
        throw invalid(name, "is empty");
      }
      Object document = value(parser);
      if (parser.nextToken() != null) {
        throw new JsonParseException(parser, "Trailing token", parser.currentTokenLocation());
      }
      return document;
    } catch (StreamConstraintsException e) {
      throw invalid(name, "is past a limit: " + cause(e));
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      throw invalid(name, "is not valid JSON" + place + ": " + cause(e));
    } catch (NumberFormatException e) {
      throw invalid(name, "holds a number that is out of range");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Keeps the open containers on a stack of its own, as a plan may nest deeper than a thread's. */
  private static @Nullable Object value(JsonParser parser) throws IOException {
    var document = new ArrayList<@Nullable Object>();
    var open = new ArrayDeque<BiConsumer<String, @Nullable Object>>();
    open.push((key, value) -> document.add(value));
    do {
      String name = parser.currentName();
      switch (parser.currentToken()) {
        case FIELD_NAME -> {}
        case END_OBJECT, END_ARRAY -> open.pop();
        case START_OBJECT -> {
          var entries = new LinkedHashMap<String, @Nullable Object>();
          open.element().accept(name, entries);
          open.push(entries::put);
        }
        case START_ARRAY -> {
          var elements = new ArrayList<@Nullable Object>();
          open.element().accept(name, elements);
          open.push((key, value) -> elements.add(value));
        }
        default -> open.element().accept(name, scalar(parser));
      }
    } while (open.size() > 1 && parser.nextToken() != null);
    return document.get(0);
  }

  private static @Nullable Object scalar(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT -> parser.getNumberValue();
      case VALUE_NUMBER_FLOAT -> parser.getDecimalValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }

  /** The first clause of Jackson's message; the rest speaks of its own classes and settings. */
  private static String cause(JsonProcessingException e) {
    return JsonValue.shorten(e.getOriginalMessage().split(": | \\(", 2)[0]);
  }

  private static RqlException invalid(String name, String problem) {
    return new RqlException(Code.INVALID_PLAN, "the " + name + " " + problem);
  }
}
