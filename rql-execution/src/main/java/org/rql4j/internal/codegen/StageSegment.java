package org.rql4j.internal.codegen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.AggregateMethod;
import org.rql4j.internal.expr.Calculation;
import org.rql4j.internal.expr.Choice;
import org.rql4j.internal.expr.Coalescence;
import org.rql4j.internal.expr.CollectionMethod;
import org.rql4j.internal.expr.Comparison;
import org.rql4j.internal.expr.Constant;
import org.rql4j.internal.expr.CurrentItem;
import org.rql4j.internal.expr.FunctionCall;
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
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Accelerator;
import org.rql4j.internal.stage.Aggregation;
import org.rql4j.internal.stage.Counter;
import org.rql4j.internal.stage.Deduplication;
import org.rql4j.internal.stage.Expansion;
import org.rql4j.internal.stage.Filter;
import org.rql4j.internal.stage.Grouping;
import org.rql4j.internal.stage.Sink;
import org.rql4j.internal.stage.Sorter;
import org.rql4j.internal.value.ListAccess;

/**
 * What one loop would run: the {@code where} stages after a stream, and the stage that takes what
 * passes. Segments with equal keys differ only in their parts, such as literals, and can share
 * code.
 */
final class StageSegment {
  private static final int MAX_PARTS = 120;
  private static final int MAX_NESTED_LOOPS = 2;

  final Run run;
  final boolean fromSource;
  final ListAccess access;
  final Object elements;
  final List<Node> conditions = new ArrayList<>();
  final Sink consumer;

  /** The expression that the loop evaluates for the consumer; null if that does its own. */
  final @Nullable Node operand;

  /** The objects of this run that code can use, in an order that the key decides. */
  final List<Object> parts = new ArrayList<>();

  /** The values whose class code can test, each with the caches that know its classes. */
  final List<Subject> subjects = new ArrayList<>();

  /** The nodes that the loop leaves to the tree as a whole. */
  private final List<Node> opaque = new ArrayList<>();

  private final StringBuilder key = new StringBuilder(96);
  private final String keyText;
  private int nestedLoops;

  /**
   * A value whose class code can test.
   *
   * @param owner this segment for its items, a step for what it is applied to, a collection method
   *     for its receiver, that method's scope for the elements, and a step's gate for its results
   */
  record Subject(Object owner, List<ClassCache<?>> caches) {}

  StageSegment(Accelerator.Stream stream) {
    run = stream.run();
    elements = stream.elements();
    fromSource = stream.fromSource();
    access = stream.access();
    key.append(fromSource ? 'S' : 'G').append(access.ordinal());
    parts.addAll(List.of(run, run.meter(), run.cursor()));
    Subject item = subject(this);
    item.caches.add(stream.gate().ways());
    Sink sink = stream.sink();
    for (; sink instanceof Filter filter; sink = filter.next()) {
      conditions.add(filter.condition());
      describe(filter.condition(), item);
    }
    consumer = sink;
    operand = operandOf(sink);
    parts.add(sink);
    key.append('|').append(sink.getClass().getName());
    if (sink instanceof Aggregation aggregation) {
      parts.add(aggregation.aggregator());
    }
    if (operand != null) {
      describe(operand, item);
    }
    keyText = key.toString();
  }

  private static @Nullable Node operandOf(Sink sink) {
    if (sink instanceof Aggregation aggregation) {
      return aggregation.operand();
    } else if (sink instanceof Sorter sorter) {
      return sorter.key();
    } else if (sink instanceof Grouping grouping) {
      return grouping.onlyKey();
    } else if (sink instanceof Deduplication distinct) {
      return distinct.key();
    }
    return sink instanceof Expansion get ? get.operand() : null;
  }

  String key() {
    return keyText;
  }

  boolean isWorthCompiling() {
    return parts.size() <= MAX_PARTS
        && (!conditions.isEmpty() || operand != null || consumer instanceof Counter);
  }

  boolean isOpaque(Node node) {
    return opaque.contains(node);
  }

  private Subject subject(Object owner) {
    var subject = new Subject(owner, new ArrayList<>());
    subjects.add(subject);
    return subject;
  }

  private void describe(Node node, Subject item) {
    if (parts.size() > MAX_PARTS) {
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
      describe("in", item, test.value());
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

  private void describe(String operation, Subject item, Node... operands) {
    key.append(operation);
    for (Node each : operands) {
      describe(each, item);
    }
  }

  private void describe(Navigation path, Subject item) {
    Step[] steps = path.steps();
    key.append('p');
    for (int i = 0; i < steps.length; i++) {
      parts.add(steps[i]);
      Subject owner = i == 0 ? item : subject(steps[i]);
      if (steps[i] instanceof MemberStep step) {
        name(step.name());
        owner.caches.add(step.byClass());
        subject(step.results()).caches.add(step.results().ways());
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

  private void describe(CollectionMethod method, Subject item) {
    describe(method instanceof Quantifier q ? q.question().name() : "agg", item, method.receiver());
    subject(method).caches.add(method.collections());
    parts.add(method.scope());
    if (method instanceof AggregateMethod aggregate) {
      parts.add(aggregate.aggregator());
    }
    Subject element = subject(method.scope());
    element.caches.add(method.gate().ways());
    Node argument = method.argument();
    if (argument != null) {
      nestedLoops++;
      describe(argument, element);
      nestedLoops--;
    }
  }

  /** With its length in front, no name can be mistaken for a part of the key. */
  private void name(String name) {
    key.append(':').append(name.length()).append(':').append(name);
  }
}
