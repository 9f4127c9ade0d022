package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes changed values into the text that they were read from. It reads the text again beside the
 * values and replaces only what differs, so layout, comments and the spelling of numbers stay.
 */
final class JsonSplice {
  private static final Pattern FIRST_COLON = Pattern.compile("\" *+:( ?)");
  private static final Pattern FIRST_INDENT = Pattern.compile("\n([ \t]++)\"");

  private final ObjectMapper mapper;
  private final String text;
  private final JsonParser parser;
  private final String newline;
  private final String indentStep;

  /** What follows a colon or a comma on one line. */
  private final String space;

  private final StringBuilder out = new StringBuilder();
  private int copied;

  /** The parser is at the start of the text. */
  JsonSplice(ObjectMapper mapper, String text, JsonParser parser) {
    this.mapper = mapper;
    this.text = text;
    this.parser = parser;
    newline = text.contains("\r\n") ? "\r\n" : "\n";
    indentStep = first(FIRST_INDENT, "  ");
    space = first(FIRST_COLON, "");
  }

  private String first(Pattern pattern, String otherwise) {
    Matcher found = pattern.matcher(text);
    return found.find() ? found.group(1) : otherwise;
  }

  /** The text with these values, one for each that it has at its top level. */
  String with(List<JsonNode> values) throws IOException {
    for (JsonNode value : values) {
      parser.nextToken();
      update(value, -1);
    }
    return out.append(text, copied, text.length()).toString();
  }

  /**
   * Passes the value that the parser is at, and returns its end.
   *
   * @param member where its key begins, or else itself; -1 at the top level
   */
  private int update(JsonNode now, int member) throws IOException {
    int start = tokenStart();
    JsonToken token = parser.currentToken();
    if (token.isStructStart() && token == now.asToken() && !now.isEmpty()) {
      return updateParts(now, member);
    }
    int end = token.isStructStart() ? 0 : tokenEnd();
    JsonNode old = mapper.readTree(parser);
    end = token.isStructStart() ? (int) parser.currentLocation().getCharOffset() : end;
    if (!old.equals(now)) {
      replace(start, end, written(now, member));
    }
    return end;
  }

  /** Keeps the parts for as long as their keys agree, and writes the rest anew. */
  private int updateParts(JsonNode now, int member) throws IOException {
    int start = tokenStart();
    Iterator<String> keys = now.fieldNames();
    String key = keys.hasNext() ? keys.next() : "";
    int kept = 0;
    int keptEnd = start + 1;
    int lastStart = -1;
    int lastEnd = keptEnd;
    boolean agrees = true;
    while (!parser.nextToken().isStructEnd()) {
      lastStart = tokenStart();
      agrees &= kept < now.size() && (now.isArray() || key.equals(parser.currentName()));
      if (now.isObject()) {
        parser.nextToken();
      }
      if (agrees) {
        keptEnd = update(now.isArray() ? now.get(kept) : now.get(key), lastStart);
        kept++;
        key = keys.hasNext() ? keys.next() : "";
      } else {
        parser.skipChildren();
      }
      lastEnd = agrees ? keptEnd : tokenEnd();
    }
    int end = tokenEnd();
    if (kept == 0) {
      replace(start, end, written(now, lastStart < 0 || beginsLine(lastStart) ? member : -1));
    } else if (kept < now.size() || !agrees) {
      var rest = new StringBuilder();
      for (int i = kept; i < now.size(); i++) {
        rest.append(',').append(beginsLine(lastStart) ? newline + indentOf(lastStart) : space);
        if (now.isObject()) {
          rest.append(written(mapper.valueToTree(key), -1)).append(':').append(space);
        }
        rest.append(written(now.isArray() ? now.get(i) : now.get(key), lastStart));
        key = keys.hasNext() ? keys.next() : "";
      }
      replace(keptEnd, lastEnd, rest.toString());
    }
    return end;
  }

  private int tokenStart() {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  /** The parser may have read past a number, and not yet to the end of a string. */
  private int tokenEnd() throws IOException {
    if (parser.currentToken() != JsonToken.VALUE_STRING) {
      return tokenStart() + parser.getTextLength();
    }
    parser.finishToken();
    return (int) parser.currentLocation().getCharOffset();
  }

  private void replace(int from, int to, String replacement) {
    out.append(text, copied, from).append(replacement);
    copied = to;
  }

  /** A value is indented if its member has a line of its own, and is on one line otherwise. */
  private String written(JsonNode value, int member) throws IOException {
    Separators.Spacing spacing =
        space.isEmpty() ? Separators.Spacing.NONE : Separators.Spacing.AFTER;
    boolean indented = beginsLine(member);
    Separators.Spacing afterComma = indented ? Separators.Spacing.NONE : spacing;
    DefaultPrettyPrinter.Indenter indenter =
        indented
            ? new DefaultIndenter(indentStep, newline + indentOf(member))
            : DefaultPrettyPrinter.NopIndenter.instance;
    var printer =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(spacing)
                    .withObjectEntrySpacing(afterComma)
                    .withArrayValueSpacing(afterComma)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator(""))
            .withObjectIndenter(indenter)
            .withArrayIndenter(indenter);
    // Only the writer for bytes escapes half a surrogate pair.
    return new String(mapper.writer(printer).writeValueAsBytes(value), UTF_8);
  }

  private boolean beginsLine(int at) {
    return at > 0 && text.startsWith("\n", at - indentOf(at).length() - 1);
  }

  private String indentOf(int at) {
    int from = at;
    while (from > 0 && (text.charAt(from - 1) == ' ' || text.charAt(from - 1) == '\t')) {
      from--;
    }
    return text.substring(from, at);
  }
}
