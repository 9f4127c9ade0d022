package org.rql4j.internal.codegen;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.internal.expr.AggregateMethod;
import org.rql4j.internal.expr.Calculation;
import org.rql4j.internal.expr.Choice;
import org.rql4j.internal.expr.Coalescence;
import org.rql4j.internal.expr.CollectionMethod;
import org.rql4j.internal.expr.Comparison;
import org.rql4j.internal.expr.Constant;
import org.rql4j.internal.expr.CurrentItem;
import org.rql4j.internal.expr.FunctionCall;
import org.rql4j.internal.expr.IndexedMembership;
import org.rql4j.internal.expr.Junction;
import org.rql4j.internal.expr.MemberStep;
import org.rql4j.internal.expr.Membership;
import org.rql4j.internal.expr.Navigation;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.expr.Not;
import org.rql4j.internal.expr.NumberCall;
import org.rql4j.internal.expr.Presence;
import org.rql4j.internal.expr.Quantifier;
import org.rql4j.internal.expr.Step;
import org.rql4j.internal.expr.TextTest;
import org.rql4j.internal.expr.TypeTest;
import org.rql4j.internal.run.ClassCache;

/**
 * The form of a segment's expressions. Outlines with equal keys differ only in their parts, such as
 * literals, and can share code.
 */
final class Outline {
  private static final int MAX_PARTS = 120;
  private static final int MAX_NESTED_LOOPS = 2;

  /** The objects of this run that code can use, in an order that the key decides. */
  final List<Object> parts = new ArrayList<>();

  final List<Watched> subjects = new ArrayList<>();
  final StringBuilder key = new StringBuilder(96);

  /** The nodes that the loop leaves to the tree as a whole. */
  private final List<Node> opaque = new ArrayList<>();

  private int nestedLoops;

  /**
   * A value whose class code can test, with the caches that know its classes.
   *
   * @param owner the segment for its items, a step for what it is applied to, a step's gate for its
   *     results, a collection method for its receiver, and that method's scope for the elements
   */
  record Watched(Object owner, List<ClassCache<?>> caches) {}

  boolean isTooLarge() {
    return parts.size() > MAX_PARTS;
  }

  boolean isOpaque(Node node) {
    return opaque.contains(node);
  }

  /** Adds a subject. */
  Watched watch(Object owner) {
    var subject = new Watched(owner, new ArrayList<>());
    subjects.add(subject);
    return subject;
  }

  /** Adds an expression that is evaluated for this item. */
  void describe(Node node, Watched item) {
    if (isTooLarge()) {
      return;
    }
    parts.add(node);
    key.append('(');
    if (node instanceof Navigation path && path.isDirect()) {
      describe(path, item);
    } else if (node instanceof Constant constant) {
      Object value = constant.value();
      key.append(value instanceof Boolean ? 'z' : value instanceof Long ? 'j' : 'c')
          .append(node.form());
    } else if (node instanceof Comparison test) {
      describe(test.operator().symbol(), item, test.left(), test.right());
    } else if (node instanceof Junction junction) {
      describe(junction.isAnd() ? "&" : "|", item, junction.operands());
    } else if (node instanceof TypeTest test) {
      describe("is", item, test.subject());
      name(test.lowerCaseName());
      if (test.subject() instanceof CurrentItem) {
        item.caches.add(test.answers());
      }
    } else if (node instanceof CurrentItem) {
      key.append('$');
    } else if (node instanceof Not not) {
      describe("!", item, not.operand());
    } else if (node instanceof TextTest test) {
      describe("text", item, test.left(), test.right());
    } else if (node instanceof Membership test) {
      describe("in", item, test.value(), test.collection());
    } else if (node instanceof IndexedMembership test) {
      describe("index", item, test.value());
    } else if (node instanceof Calculation sum) {
      describe(sum.operator().symbol(), item, sum.left(), sum.right());
    } else if (node instanceof Presence test
        && test.path() instanceof Navigation path
        && path.isDirect()) {
      describe("has", item, path);
    } else if (node instanceof NumberCall call) {
      describe(call.function().text(), item, call.operand());
    } else if (node instanceof FunctionCall call) {
      describe("call", item, call.arguments());
    } else if (node instanceof Choice choice) {
      describe("if", item, choice.parts());
    } else if (node instanceof Coalescence first) {
      describe("coalesce", item, first.candidates());
    } else if (node instanceof CollectionMethod method && isLoop(method)) {
      describe(method, item);
    } else {
      opaque.add(node);
    }
    key.append(')');
  }

  private void describe(String operation, Watched item, Node... operands) {
    key.append(operation);
    for (Node each : operands) {
      describe(each, item);
    }
  }

  private void describe(Navigation path, Watched item) {
    Step[] steps = path.steps();
    key.append('p');
    for (int i = 0; i < steps.length; i++) {
      parts.add(steps[i]);
      Watched owner = i == 0 ? item : watch(steps[i]);
      if (steps[i] instanceof MemberStep step) {
        name(step.name());
        owner.caches.add(step.byClass());
        watch(step.results()).caches.add(step.results().ways());
      } else {
        key.append('[');
      }
    }
  }

  private boolean isLoop(CollectionMethod method) {
    return nestedLoops < MAX_NESTED_LOOPS
        && (method instanceof AggregateMethod
            || (method instanceof Quantifier q && q.question() != Quantifier.Question.FIRST));
  }

  private void describe(CollectionMethod method, Watched item) {
    describe(method instanceof Quantifier q ? q.question().name() : "agg", item, method.receiver());
    watch(method).caches.add(method.collections());
    parts.add(method.scope());
    if (method instanceof AggregateMethod aggregate) {
      parts.add(aggregate.aggregator());
    }
    Watched element = watch(method.scope());
    element.caches.add(method.classFilter().ways());
    Node argument = method.argument();
    if (argument != null) {
      nestedLoops++;
      describe(argument, element);
      nestedLoops--;
    }
  }

  /** With its length in front, no name can be mistaken for a part of the key. */
  void name(String name) {
    key.append(':').append(name.length()).append(':').append(name);
  }
}
