package org.rql4j.internal.expr;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.hint.KeyUse;
import org.rql4j.internal.hint.NameUse;
import org.rql4j.internal.hint.Uses;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.Numbers;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Field;
import org.rql4j.plan.Operator;
import org.rql4j.plan.Segment;
import org.rql4j.result.Code;
import org.rql4j.text.PlanText;
import org.rql4j.text.Suggestions;

/** Turns the expressions of one statement into nodes. Whatever is wrong without data fails here. */
public final class Binder {
  /** Nested calculations are faster than a loop over them, but each takes a frame of the stack. */
  private static final int MAX_NESTED_CALCULATIONS = 64;

  private final Run run;
  private final Map<String, ? extends @Nullable Object> parameters;
  private final Uses uses = new Uses();
  private StageInput input = new StageInput(StageInput.Role.SOURCE);
  private @Nullable Scope scope;
  private boolean insideHas;
  private boolean dottedColumns;
  private boolean needsPlace;
  private int calculations;

  public Binder(Run run, Map<String, ? extends @Nullable Object> parameters) {
    this.run = run;
    this.parameters = parameters;
  }

  public Run run() {
    return run;
  }

  /** The names and types that the expressions bound so far mention. */
  public Uses uses() {
    return uses;
  }

  /** Whether an expression reads {@code $path} or {@code $depth}. */
  public boolean needsPlace() {
    return needsPlace;
  }

  /** Starts on the expressions of the next stage. */
  public StageInput beginStage(StageInput.Role role) {
    input = new StageInput(role);
    return input;
  }

  /** Notes the columns that later stages can read. */
  public void addColumns(List<String> columns) {
    uses.addColumns(columns);
    for (String column : columns) {
      dottedColumns |= column.indexOf('.') >= 0 || column.indexOf('[') >= 0;
    }
  }

  public Node bind(Expr expr) {
    if (expr instanceof Expr.Path path) {
      return path(path, path.on() == null ? null : bind(path.on()), path.segments());
    } else if (expr instanceof Expr.Literal literal) {
      return new Constant(run, expr, valueOf(literal));
    } else if (expr instanceof Expr.Operation operation) {
      return operation(operation);
    } else if (expr instanceof Expr.Call call) {
      String parameter = call.parameterName();
      return parameter != null ? parameter(call, parameter) : new CallBinder(this, call).bind();
    } else if (expr instanceof Expr.ListOf list) {
      return list(list);
    }
    var object = (Expr.ObjectOf) expr;
    return new MapLiteral(run, object, bindFields(object.fields()));
  }

  public Node[] bindAll(List<Expr> exprs) {
    var nodes = new Node[exprs.size()];
    for (int i = 0; i < nodes.length; i++) {
      nodes[i] = bind(exprs.get(i));
    }
    return nodes;
  }

  public Node[] bindFields(List<Field> fields) {
    var nodes = new Node[fields.size()];
    for (int i = 0; i < nodes.length; i++) {
      nodes[i] = bind(fields.get(i).expr());
    }
    return nodes;
  }

  /** The value of a literal. */
  public static @Nullable Object valueOf(Expr.Literal literal) {
    return literal.value() instanceof BigDecimal digits ? Numbers.literal(digits) : literal.value();
  }

  private Node parameter(Expr.Call call, String name) {
    if (!parameters.containsKey(name)) {
      throw run.failure(
          Code.INVALID_VALUE,
          "no value was given for the parameter @" + name,
          Suggestions.didYouMean(name, parameters.keySet()),
          call);
    }
    // The caller knows its own text, so there is nothing to mask in it.
    Object value = parameters.get(name);
    return new Constant(run, call, value instanceof String ? value : run.enter(value));
  }

  private Node list(Expr.ListOf list) {
    Node[] elements = bindAll(list.elements());
    var literal = new ListLiteral(run, list, elements);
    for (Node element : elements) {
      if (!(element instanceof Constant)) {
        return literal;
      }
    }
    return new Constant(run, list, literal.eval(null));
  }

  /** Navigation along the segments, from {@code start} or else from the current item. */
  public Node path(Expr expr, @Nullable Node start, List<Segment> segments) {
    if (segments.isEmpty()) {
      return start == null ? new CurrentItem(run, expr) : start;
    }
    var steps = new Step[segments.size()];
    NameUse firstName = null;
    for (int i = 0; i < steps.length; i++) {
      Segment segment = segments.get(i);
      if (segment instanceof Segment.Member member) {
        boolean bare = i == 0 && start == null && input.hasItem();
        NameUse use = uses.name(segments, i, bare, insideHas, keyUse(member.name(), member));
        firstName = bare ? use : firstName;
        steps[i] = new MemberStep(run, use);
      } else if (segment instanceof Segment.Meta meta) {
        steps[i] = meta(meta, segments, i, start == null);
      } else {
        Object key =
            segment instanceof Segment.Key text
                ? valueOf(text.key())
                : (Object) ((Segment.Index) segment).index();
        steps[i] = new KeyStep(run, key, segment, keyUse(key, segment));
      }
    }
    boolean mayBeColumn = dottedColumns && start == null && steps.length > 1;
    return new Navigation(
        run,
        expr,
        start,
        steps,
        start == null && steps[0] instanceof MemberStep ? scope : null,
        mayBeColumn ? new ColumnPath(segments, firstName) : null);
  }

  private Step meta(Segment.Meta meta, List<Segment> segments, int position, boolean fromItem) {
    boolean routed = fromItem && position < 32 && meta.name().equalsIgnoreCase("path");
    String route = routed ? routeOf(segments.subList(0, position)) : null;
    var step = new MetaStep(run, meta, input, scope != null, route);
    needsPlace |= step.needsPlace();
    input.indexed |= step.needsIndex();
    return step;
  }

  /** What these segments add to a {@code $path}, such as {@code .lines[0]}. */
  public static String routeOf(List<Segment> segments) {
    if (segments.isEmpty()) {
      return "";
    }
    String text = PlanText.of(new Expr.Path(null, segments));
    return text.startsWith("$[") ? text.substring(1) : "." + text;
  }

  private Node operation(Expr.Operation operation) {
    Operator operator = operation.operator();
    Expr first = operation.args().get(0);
    return switch (operator) {
      case NOT -> new Not(run, operation, bind(first));
      case NEG -> new Negation(run, operation, bind(first));
      case AND, OR -> junction(operation);
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER -> arithmetic(operation);
      case IS -> typeTest(operation);
      default -> binary(operation, operator, bind(first), bind(operation.args().get(1)));
    };
  }

  /** The operations of a chain such as {@code a + b - c}, in written order. */
  private static List<Expr.Operation> linksOf(Expr.Operation last) {
    var links = new ArrayList<Expr.Operation>();
    for (Expr.Operation link = last; link != null; link = link.previousLink()) {
      links.add(link);
    }
    Collections.reverse(links);
    return links;
  }

  private Node junction(Expr.Operation last) {
    List<Expr.Operation> links = linksOf(last);
    var operands = new Node[links.size() + 1];
    operands[0] = bind(links.get(0).args().get(0));
    for (int i = 0; i < links.size(); i++) {
      operands[i + 1] = bind(links.get(i).args().get(1));
    }
    return new Junction(run, last, last.operator() == Operator.AND, operands);
  }

  private Node arithmetic(Expr.Operation last) {
    List<Expr.Operation> links = linksOf(last);
    calculations += links.size();
    boolean nests = links.size() == 1 || calculations <= MAX_NESTED_CALCULATIONS;
    Node left = bind(links.get(0).args().get(0));
    LongCalculation loop = nests ? null : new LongCalculation(run, last, left);
    for (Expr.Operation link : links) {
      Node right = bind(link.args().get(1));
      if (loop == null) {
        left = new Calculation(run, link, link.operator(), left, right);
      } else {
        loop.append(link, right);
      }
    }
    return loop == null ? left : loop;
  }

  private Node typeTest(Expr.Operation test) {
    if (!(test.args().get(1) instanceof Expr.Literal literal
        && literal.value() instanceof String name)) {
      throw run.failure(
          Code.INVALID_PLAN, "'is' needs a type name as a string literal", null, test);
    }
    return new TypeTest(run, test, bind(test.args().get(0)), uses.type(name, test));
  }

  Node binary(Expr expr, Operator operator, Node left, Node right) {
    Node node = binaryNode(expr, operator, left, right);
    if (explains() && node instanceof Condition test) {
      test.watcher = uses.test(expr, operator, left.expr(), right.expr());
    }
    return node;
  }

  private boolean explains() {
    return run.host().hints().explainsSilence();
  }

  /** What notes whether any map has the key; null if nobody wants to know. */
  private @Nullable KeyUse keyUse(@Nullable Object key, Segment segment) {
    return explains() && !insideHas && key instanceof String name ? uses.key(name, segment) : null;
  }

  private Node binaryNode(Expr expr, Operator operator, Node left, Node right) {
    return switch (operator) {
      case EQ, NE, LT, LE, GT, GE -> new Comparison(run, expr, operator, left, right);
      case CONTAINS, STARTS_WITH, ENDS_WITH -> new TextTest(run, expr, operator, left, right);
      case MATCHES -> new Match(run, expr, left, right);
      case IN -> new Membership(run, expr, left, right);
      case INDEX -> new ComputedIndex(run, expr, left, right);
      default -> throw new IllegalArgumentException(operator + " is bound in another way");
    };
  }

  Scope newScope() {
    return new Scope(scope);
  }

  /** Binds the argument of a collection method. */
  Node bindInside(Scope inner, Expr argument) {
    scope = inner;
    Node node = bind(argument);
    scope = inner.outer;
    return node;
  }

  /** Binds the argument of {@code has}. */
  Node bindProbe(Expr path) {
    boolean outer = insideHas;
    insideHas = true;
    Node node = bind(path);
    insideHas = outer;
    return node;
  }
}
