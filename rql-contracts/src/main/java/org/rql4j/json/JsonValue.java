package org.rql4j.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Expr;
import org.rql4j.plan.PlanLimits;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** A value in a JSON document. It knows its place, and names it when it is not what was wanted. */
final class JsonValue {
  private static final int LONGEST_TEXT_SHOWN = 120;

  private final JsonNode node;
  private final @Nullable JsonValue parent;
  private final String step;

  JsonValue(JsonNode node, @Nullable JsonValue parent, String step) {
    this.node = node;
    this.parent = parent;
    this.step = step;
  }

  boolean isString() {
    return node.isTextual();
  }

  boolean has(String property) {
    return object().has(property);
  }

  JsonValue get(String property) {
    JsonValue value = find(property);
    if (value == null) {
      throw invalid("'" + property + "' is missing");
    }
    return value;
  }

  @Nullable JsonValue find(String property) {
    JsonNode value = object().get(property);
    return value == null ? null : new JsonValue(value, this, "." + property);
  }

  List<String> properties() {
    return object().properties().stream().map(Map.Entry::getKey).toList();
  }

  /** Refuses any property but these. */
  JsonValue allow(String... known) {
    List<String> names = List.of(known);
    for (Map.Entry<String, JsonNode> property : object().properties()) {
      if (!names.contains(property.getKey())) {
        throw refusal(
            Code.INVALID_PLAN,
            "unknown property '" + shorten(property.getKey()) + "'",
            "the properties here are " + String.join(", ", names));
      }
    }
    return this;
  }

  List<JsonValue> elements() {
    expect(node.isArray(), "an array");
    if (node.size() > PlanLimits.MAX_NODES) {
      throw invalid("the array has more than " + PlanLimits.MAX_NODES + " elements");
    }
    var elements = new ArrayList<JsonValue>(node.size());
    for (int i = 0; i < node.size(); i++) {
      elements.add(new JsonValue(node.get(i), this, "[" + i + "]"));
    }
    return elements;
  }

  String string() {
    expect(node.isTextual(), "a string");
    return node.textValue();
  }

  boolean bool() {
    expect(node.isBoolean(), "true or false");
    return node.booleanValue();
  }

  /** Any number with an integral value, {@code 3.0} included. */
  long integer() {
    expect(node.isNumber(), "an integer");
    try {
      return node.decimalValue().longValueExact();
    } catch (ArithmeticException e) {
      throw invalid("expected an integer of at most 64 bits, but found " + shorten(node.asText()));
    }
  }

  Expr.Literal literal() {
    expect(node.isValueNode(), "null, true, false, a number or a string");
    if (node.isNumber()) {
      return new Expr.Literal(node.decimalValue());
    }
    return new Expr.Literal(node.isBoolean() ? node.booleanValue() : node.textValue());
  }

  RqlException invalid(String problem) {
    return refusal(Code.INVALID_PLAN, problem, null);
  }

  RqlException refusal(Code code, String problem, @Nullable String hint) {
    var steps = new ArrayDeque<String>();
    for (JsonValue value = this; value != null; value = value.parent) {
      steps.push(value.step);
    }
    return new RqlException(code, shorten(String.join("", steps)) + ": " + problem, hint);
  }

  /** Cuts the middle out of text that is too long for a message. */
  static String shorten(String text) {
    int half = LONGEST_TEXT_SHOWN / 2;
    return text.length() <= LONGEST_TEXT_SHOWN
        ? text
        : text.substring(0, half) + "…" + text.substring(text.length() - half);
  }

  private JsonNode object() {
    expect(node.isObject(), "an object");
    return node;
  }

  private void expect(boolean holds, String wanted) {
    if (!holds) {
      String found =
          switch (node.getNodeType()) {
            case OBJECT -> "an object";
            case ARRAY -> "an array";
            case STRING -> "a string";
            case NUMBER -> "a number";
            case MISSING -> "nothing";
            default -> node.asText();
          };
      throw invalid("expected " + wanted + ", but found " + found);
    }
  }
}
