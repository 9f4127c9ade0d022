package org.rql4j.json;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.PlanLimits;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** A value in a JSON document. It knows its place, and names it when it is not what was wanted. */
final class JsonValue {
  private static final int LONGEST_TEXT_SHOWN = 120;

  private final @Nullable Object node;
  private final @Nullable JsonValue parent;
  private final String step;

  JsonValue(@Nullable Object node, @Nullable JsonValue parent, String step) {
    this.node = node;
    this.parent = parent;
    this.step = step;
  }

  boolean isString() {
    return node instanceof String;
  }

  boolean has(String property) {
    return object().containsKey(property);
  }

  JsonValue get(String property) {
    JsonValue value = find(property);
    if (value == null) {
      throw invalid("'" + property + "' is missing");
    }
    return value;
  }

  @Nullable JsonValue find(String property) {
    return has(property) ? new JsonValue(object().get(property), this, "." + property) : null;
  }

  List<String> properties() {
    return object().keySet().stream().map(String::valueOf).toList();
  }

  /** Refuses any property but these. */
  JsonValue allow(String... known) {
    List<String> names = List.of(known);
    for (String property : properties()) {
      if (!names.contains(property)) {
        throw refusal(
            Code.INVALID_PLAN,
            "unknown property '" + shorten(property) + "'",
            "the properties here are " + String.join(", ", names));
      }
    }
    return this;
  }

  List<JsonValue> elements() {
    List<?> array = as(List.class, "an array");
    if (array.size() > PlanLimits.MAX_NODES) {
      throw invalid("the array has more than " + PlanLimits.MAX_NODES + " elements");
    }
    var elements = new ArrayList<JsonValue>(array.size());
    for (int i = 0; i < array.size(); i++) {
      elements.add(new JsonValue(array.get(i), this, "[" + i + "]"));
    }
    return elements;
  }

  String string() {
    return as(String.class, "a string");
  }

  boolean bool() {
    return as(Boolean.class, "true or false");
  }

  /** Any number with an integral value, {@code 3.0} included. */
  long integer() {
    Number number = as(Number.class, "an integer");
    try {
      return decimal(number).longValueExact();
    } catch (ArithmeticException e) {
      throw invalid(
          "expected an integer of at most 64 bits, but found " + shorten(number.toString()));
    }
  }

  Expr.Literal literal() {
    if (node instanceof Map || node instanceof List) {
      throw unexpected("null, true, false, a number or a string");
    }
    return new Expr.Literal(node instanceof Number number ? decimal(number) : node);
  }

  private static BigDecimal decimal(Number number) {
    return number instanceof BigDecimal exact ? exact : new BigDecimal(number.toString());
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

  private Map<?, ?> object() {
    return as(Map.class, "an object");
  }

  private <T> T as(Class<T> type, String wanted) {
    if (node == null || !type.isInstance(node)) {
      throw unexpected(wanted);
    }
    return type.cast(node);
  }

  private RqlException unexpected(String wanted) {
    String found;
    if (node instanceof Map || node instanceof List) {
      found = node instanceof Map ? "an object" : "an array";
    } else if (node instanceof String || node instanceof Number) {
      found = node instanceof String ? "a string" : "a number";
    } else {
      found = String.valueOf(node);
    }
    return invalid("expected " + wanted + ", but found " + found);
  }
}
