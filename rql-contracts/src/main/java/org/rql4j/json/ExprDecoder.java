package org.rql4j.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Field;
import org.rql4j.plan.Operator;
import org.rql4j.plan.PlanLimits;
import org.rql4j.plan.Segment;
import org.rql4j.result.Code;
import org.rql4j.text.Suggestions;

/** Reads expression nodes. It loops rather than streams, to spend little stack on each level. */
final class ExprDecoder {
  private static final Map<String, Operator> OPERATORS =
      Arrays.stream(Operator.values())
          .collect(Collectors.toUnmodifiableMap(Operator::symbol, Function.identity()));

  private ExprDecoder() {}

  static Expr expr(JsonValue json, int depth) {
    if (depth > PlanLimits.MAX_DEPTH) {
      throw json.invalid("an expression is more than " + PlanLimits.MAX_DEPTH + " levels deep");
    }
    if (json.has("lit")) {
      return json.allow("lit").get("lit").literal();
    }
    if (json.has("path")) {
      json.allow("path", "on");
      return new Expr.Path(receiver(json, depth + 1), segments(json.get("path")));
    }
    if (json.has("op")) {
      json.allow("op", "args");
      return new Expr.Operation(operator(json.get("op")), all(json.get("args"), depth + 1));
    }
    if (json.has("call")) {
      String name = json.allow("call", "args", "on").get("call").string();
      return new Expr.Call(receiver(json, depth + 1), name, all(json.get("args"), depth + 1));
    }
    if (json.has("list")) {
      return new Expr.ListOf(all(json.allow("list").get("list"), depth + 1));
    }
    if (json.has("object")) {
      return new Expr.ObjectOf(entries(json.allow("object").get("object"), depth + 1));
    }
    throw json.invalid("an expression needs one of lit, list, object, path, op and call");
  }

  static List<Expr> all(JsonValue array, int depth) {
    var exprs = new ArrayList<Expr>();
    for (JsonValue element : array.elements()) {
      exprs.add(expr(element, depth));
    }
    return exprs;
  }

  private static @Nullable Expr receiver(JsonValue json, int depth) {
    JsonValue on = json.find("on");
    return on == null ? null : expr(on, depth);
  }

  private static List<Field> entries(JsonValue array, int depth) {
    var fields = new ArrayList<Field>();
    for (JsonValue entry : array.elements()) {
      entry.allow("key", "value");
      fields.add(new Field(entry.get("key").string(), expr(entry.get("value"), depth)));
    }
    return fields;
  }

  private static Operator operator(JsonValue json) {
    String symbol = json.string();
    Operator operator = OPERATORS.get(symbol);
    if (operator == null) {
      throw json.refusal(
          Code.INVALID_PLAN,
          "unknown operator '" + JsonValue.shorten(symbol) + "'",
          Suggestions.didYouMean(symbol, OPERATORS.keySet()));
    }
    return operator;
  }

  private static List<Segment> segments(JsonValue array) {
    return array.elements().stream().map(ExprDecoder::segment).toList();
  }

  private static Segment segment(JsonValue json) {
    if (json.isString()) {
      return new Segment.Member(json.string());
    }
    if (json.has("index")) {
      return new Segment.Index(json.allow("index").get("index").integer());
    }
    if (json.has("key")) {
      return new Segment.Key(json.allow("key").get("key").literal());
    }
    if (json.has("meta")) {
      return new Segment.Meta(json.allow("meta").get("meta").string());
    }
    throw json.invalid("a path segment is a name, or needs one of index, key and meta");
  }
}
