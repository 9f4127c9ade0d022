package org.rql4j.json;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Segment;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.text.Suggestions;

/**
 * Reads an expression without recursion, so depth costs none of the thread's stack. It first lists
 * the nodes from the root down, then builds them in the opposite order.
 */
final class ExprDecoder {
  private static final Map<String, Operator> OPERATORS =
      Arrays.stream(Operator.values())
          .collect(Collectors.toUnmodifiableMap(Operator::symbol, Function.identity()));

  /** An expression in the JSON, and once its parts are built, the expression itself. */
  private static final class Node {
    final JsonValue json;
    @Nullable Expr built;

    Node(JsonValue json) {
      this.json = json;
    }

    Expr expr() {
      return requireNonNull(built);
    }
  }

  private final Deque<Node> unread = new ArrayDeque<>();

  private final PlanDecoder pipeline;

  private ExprDecoder(PlanDecoder pipeline) {
    this.pipeline = pipeline;
  }

  static Expr expr(JsonValue json, PlanDecoder pipeline) {
    var decoder = new ExprDecoder(pipeline);
    Node root = decoder.node(json);
    var builders = new ArrayDeque<Runnable>();
    while (!decoder.unread.isEmpty()) {
      Node node = decoder.unread.remove();
      Supplier<Expr> builder = decoder.read(node.json);
      builders.push(() -> node.built = builder.get());
    }
    builders.forEach(Runnable::run);
    return root.expr();
  }

  /** Checks one node, queues its parts, and gives what builds it from them. */
  private Supplier<Expr> read(JsonValue json) {
    if (json.has("lit")) {
      return json.allow("lit").get("lit")::literal;
    }
    if (json.has("path")) {
      List<Segment> segments = segments(json.allow("path", "on").get("path"));
      Node on = receiver(json);
      return () -> new Expr.Path(on == null ? null : on.expr(), segments);
    }
    if (json.has("op")) {
      Operator operator = operator(json.allow("op", "args").get("op"));
      List<Node> args = nodes(json.get("args"));
      return () -> new Expr.Operation(operator, exprs(args));
    }
    if (json.has("call")) {
      String name = json.allow("call", "args", "on").get("call").string();
      Node on = receiver(json);
      List<Node> args = nodes(json.get("args"));
      return () -> new Expr.Call(on == null ? null : on.expr(), name, exprs(args));
    }
    if (json.has("list")) {
      List<Node> elements = nodes(json.allow("list").get("list"));
      return () -> new Expr.ListOf(exprs(elements));
    }
    if (json.has("object")) {
      List<Supplier<Field>> entries =
          json.allow("object").get("object").elements().stream().map(this::entry).toList();
      return () -> new Expr.ObjectOf(entries.stream().map(Supplier::get).toList());
    }
    if (json.has("stages")) {
      Expr subquery = pipeline.subquery(json);
      return () -> subquery;
    }
    throw json.invalid("an expression needs one of lit, list, object, path, op and call");
  }

  private Supplier<Field> entry(JsonValue json) {
    String key = json.allow("key", "value").get("key").string();
    Node value = node(json.get("value"));
    return () -> new Field(key, value.expr());
  }

  private Node node(JsonValue json) {
    var node = new Node(json);
    unread.add(node);
    return node;
  }

  private @Nullable Node receiver(JsonValue json) {
    return json.has("on") ? node(json.get("on")) : null;
  }

  private List<Node> nodes(JsonValue array) {
    return array.elements().stream().map(this::node).toList();
  }

  private static List<Expr> exprs(List<Node> nodes) {
    return nodes.stream().map(Node::expr).toList();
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
