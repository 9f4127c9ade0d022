package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.function.Builtin;
import org.rql4j.internal.function.TimeFunctions;
import org.rql4j.internal.hint.CallHints;
import org.rql4j.internal.plan.AggregateKind;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.Texts;
import org.rql4j.module.HostFunction;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** Decides what a call means: a host's function, a collection method or a core function. */
public final class CallBinder {
  private final Binder binder;
  private final Run run;
  private final Expr.Call call;

  CallBinder(Binder binder, Expr.Call call) {
    this.binder = binder;
    this.run = binder.run();
    this.call = call;
  }

  /** The host's function that a call names, with the receiver as its namespace; else null. */
  public static @Nullable HostFunction hostFunction(Host host, Expr.Call call) {
    String name = qualifiedName(call);
    return name == null ? null : host.functions().get(name);
  }

  /** The call's name after its receiver, if that is a plain dotted name or absent. */
  public static @Nullable String qualifiedName(Expr.Call call) {
    var name = new StringBuilder();
    if (call.on() != null) {
      if (!(call.on() instanceof Expr.Path path)
          || path.on() != null
          || path.segments().isEmpty()) {
        return null;
      }
      for (Segment segment : path.segments()) {
        if (!(segment instanceof Segment.Member member)) {
          return null;
        }
        name.append(member.name()).append('.');
      }
    }
    return name.append(call.name()).toString();
  }

  /** Every name that can follow a dot and take brackets. */
  public static List<String> methodNames(Host host) {
    var names = new LinkedHashSet<>(CollectionMethod.NAMES);
    for (Builtin function : Builtin.values()) {
      if (function.isMethod()) {
        names.add(function.text());
      }
    }
    for (HostFunction function : host.functions().values()) {
      if (function.method()) {
        names.add(function.name());
      }
    }
    return List.copyOf(names);
  }

  /** Every name that can be called without a receiver. */
  public static List<String> functionNames(Host host) {
    var names = new LinkedHashSet<>(Builtin.names());
    names.addAll(host.functions().keySet());
    return List.copyOf(names);
  }

  Node bind() {
    Host host = run.host();
    HostFunction function = host.functions().isEmpty() ? null : hostFunction(host, call);
    if (function != null) {
      return hostCall(function, call.args());
    }
    Expr receiver = call.on();
    String name = call.name().toLowerCase(Locale.ROOT);
    HostFunction method = receiver == null ? null : host.functions().get(call.name());
    // The protocol leaves these two names to the host.
    boolean taken =
        method != null && method.method() && (name.equals("median") || name.equals("percentile"));
    if (receiver != null && CollectionMethod.NAMES.contains(name) && !taken) {
      return collectionMethod(name, receiver);
    }
    List<Expr> arguments = call.args();
    if (receiver != null) {
      arguments = new ArrayList<>(arguments);
      arguments.add(0, receiver);
      if (method != null && method.method()) {
        return hostCall(method, arguments);
      }
    }
    Builtin builtin = Builtin.named(name);
    if (builtin == null || (receiver != null && !builtin.isMethod())) {
      throw unknown();
    }
    requireCount(builtin.least(), builtin.most(), arguments.size());
    return builtin(builtin, arguments);
  }

  private Node builtin(Builtin function, List<Expr> arguments) {
    if (function == Builtin.HAS) {
      return new Presence(run, call, binder.bindProbe(arguments.get(0)));
    }
    Node[] nodes = binder.bindAll(function == Builtin.IF ? Choice.partsOf(arguments) : arguments);
    if (function.isOfTime()) {
      return timeCall(function, nodes);
    }
    return switch (function) {
      case IS_NULL -> binder.binary(call, Operator.EQ, nodes[0], new Constant(run, call, null));
      case COALESCE -> new Coalescence(run, call, nodes);
      case IF -> new Choice(run, call, nodes);
      case NOW -> new Constant(run, call, binder.now());
      case REF -> new RefCall(run, call, nodes);
      case RANGE -> new RangeCall(run, call, nodes);
      case CONTAINS, STARTS_WITH, ENDS_WITH, MATCHES ->
          binder.binary(call, Operator.valueOf(function.name()), nodes[0], nodes[1]);
      case REPLACE_REGEX -> new RegexReplacement(run, call, nodes);
      default ->
          function.isNumeric() && nodes.length == 1
              ? new NumberCall(run, call, function, nodes[0])
              : new FunctionCall(run, call, function, nodes);
    };
  }

  private Node timeCall(Builtin function, Node[] nodes) {
    String problem =
        nodes.length == 2 && nodes[1] instanceof Constant option
            ? TimeFunctions.problemWith(run, function, option.value())
            : null;
    if (problem != null) {
      throw run.failure(
          Code.INVALID_VALUE,
          function.text() + " cannot take `" + Texts.shortened(Unparser.of(nodes[1].expr())) + "`",
          problem,
          nodes[1].expr());
    }
    var node = new FunctionCall(run, call, function, nodes);
    return Arrays.stream(nodes).allMatch(Constant.class::isInstance)
        ? new Constant(run, call, node.eval(null))
        : node;
  }

  private Node collectionMethod(String name, Expr on) {
    List<Expr> arguments = call.args();
    Node receiver = binder.bind(on);
    Scope scope = binder.newScope();
    if (receiver instanceof Navigation path && path.bareName() != null) {
      path.bareName().receives(call);
    }
    if (name.equals("median") || name.equals("percentile")) {
      int count = name.equals("median") ? 1 : 2;
      requireCount(count, count, arguments.size());
      Node operand = binder.bindInside(scope, arguments.get(0));
      return new RankingMethod(
          run, call, receiver, scope, operand, count == 1 ? null : binder.bind(arguments.get(1)));
    }
    if (name.equals("keys") || name.equals("values")) {
      requireCount(0, 0, arguments.size());
      return new MapProjection(run, call, receiver, scope, name.equals("keys"));
    }
    boolean optional = name.equals("any") || name.equals("count") || name.equals("first");
    requireCount(optional ? 0 : 1, 1, arguments.size());
    Node argument = arguments.isEmpty() ? null : binder.bindInside(scope, arguments.get(0));
    String constant = name.toUpperCase(Locale.ROOT);
    if (optional || name.equals("all")) {
      var question = Quantifier.Question.valueOf(constant);
      return new Quantifier(run, call, receiver, scope, question, argument);
    }
    return new AggregateMethod(
        run, call, receiver, scope, AggregateKind.valueOf(constant), requireNonNull(argument));
  }

  private Node hostCall(HostFunction function, List<Expr> arguments) {
    int required = function.parameters().size();
    while (required > 0 && function.parameters().get(required - 1).optional()) {
      required--;
    }
    requireCount(required, function.parameters().size(), arguments.size());
    return new HostCall(run, call, function, binder.bindAll(arguments));
  }

  /** The counts include a receiver that is passed as an argument, but the message does not. */
  private void requireCount(int least, int most, int given) {
    if (given >= least && given <= most) {
      return;
    }
    int receiver = given - call.args().size();
    String expected = String.valueOf(Math.max(0, least - receiver));
    if (most == Builtin.ANY) {
      expected = "at least " + expected;
    } else if (most > least) {
      expected += " to " + (most - receiver);
    }
    throw run.failure(
        Code.ARITY,
        call.name() + " expects " + expected + " argument(s), got " + call.args().size(),
        CallHints.forArity(call),
        call);
  }

  private RqlException unknown() {
    Host host = run.host();
    return run.failure(
        Code.UNKNOWN_FUNCTION,
        "there is no " + (call.on() == null ? "function '" : "method '") + call.name() + "'",
        CallHints.forUnknown(
            host, call, qualifiedName(call), functionNames(host), methodNames(host)),
        call);
  }
}
