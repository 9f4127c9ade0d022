package org.rql4j.internal.expr;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.hint.KeyUse;
import org.rql4j.internal.hint.NameUse;
import org.rql4j.internal.hint.Uses;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Inputs;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.Numbers;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.text.Suggestions;

/** Turns the expressions of one statement into nodes. Whatever is wrong without data fails here. */
public final class Binder implements Expr.Visitor<Node> {
  /** Nested calculations are faster than a loop over them, but each takes a frame of the stack. */
  private static final int MAX_NESTED_CALCULATIONS = 64;

  private final Run run;
  private final Inputs inputs;
  private final Uses uses = new Uses();
  private StageInput input = new StageInput(StageInput.Role.SOURCE);
  private @Nullable Scope scope;
  private boolean insideHas;
  private boolean dottedColumns;
  private boolean needsPlace;
  private int calculations;
  private Subquery.@Nullable Factory subqueries;

  /** The pipeline whose item a bare name means. */
  private Frame frame = new Frame(null, input, null);

  /**
   * The subquery whose {@code $outer} is meant. It differs from {@code frame} in a subquery's
   * source.
   */
  private Frame innermost = frame;

  private int dependencies;

  /** A path that has been found to start with a source. */
  private @Nullable Node sourcePath;

  /** Something that was bound, and what it depends on in the bits of {@link Frame}. */
  public record Tracked<T>(T bound, int dependencies) {}

  public Binder(Run run, Inputs inputs) {
    this.run = run;
    this.inputs = inputs;
  }

  Instant now() {
    return inputs.now();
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

  public void bindSubqueriesWith(Subquery.Factory factory) {
    subqueries = factory;
  }

  public Frame frame() {
    return frame;
  }

  /** Whether there is a current item, which the source of a statement does not have. */
  public boolean hasItem() {
    return input.hasItem();
  }

  /** What tells whether a bare name would mean something here. */
  public NameProbe probeFor(String name) {
    return new NameProbe(run, name, scope);
  }

  /** Binds something, and notes what it depends on. */
  public <T> Tracked<T> track(Supplier<T> binding) {
    int before = dependencies;
    dependencies = 0;
    var tracked = new Tracked<>(binding.get(), dependencies);
    dependencies |= before;
    return tracked;
  }

  /** The frame for a subquery that is written here. */
  public Frame newFrame() {
    return new Frame(frame, input, scope);
  }

  /** Binds the source of a subquery: on the item around it, which {@code $outer} names too. */
  public <T> T inSourceOf(Frame subquery, Supplier<T> binding) {
    Frame before = innermost;
    innermost = subquery;
    T bound = binding.get();
    innermost = before;
    return bound;
  }

  /** Binds the stages of a subquery, in which a bare name means only the inner item. */
  public void inStagesOf(Frame subquery, Runnable binding) {
    Frame before = innermost;
    boolean probing = insideHas;
    frame = innermost = subquery;
    scope = null;
    insideHas = false;
    binding.run();
    frame = requireNonNull(subquery.outer);
    innermost = before;
    scope = subquery.scopeAround;
    input = subquery.stageAround;
    insideHas = probing;
    dependencies = subquery.outside(dependencies);
  }

  /** Binds the condition of a join. */
  public List<Conjunct> bindOn(Candidate candidate, Expr condition) {
    frame.candidate = candidate;
    List<Conjunct> conjuncts = Conjunct.allOf(this, condition);
    frame.candidate = null;
    return conjuncts;
  }

  /** Binds an expression in which one path, which is bound already, starts with a source. */
  public Node bindAround(Node source, Expr expr) {
    sourcePath = source;
    return bind(expr);
  }

  public Node bind(Expr expr) {
    if (run.options().allowMutation()) {
      uses.bound(expr);
    }
    return expr.accept(this);
  }

  @Override
  public Node literal(Expr.Literal literal) {
    return new Constant(run, literal, valueOf(literal));
  }

  @Override
  public Node object(Expr.ObjectOf object) {
    return new MapLiteral(run, object, bindFields(object.fields()));
  }

  @Override
  public Node call(Expr.Call call) {
    String parameter = call.parameterName();
    return parameter != null ? parameter(call, parameter) : new CallBinder(this, call).bind();
  }

  @Override
  public Node subquery(Expr.Subquery subquery) {
    if (subqueries == null) {
      throw run.failure(Code.UNSUPPORTED, "a single value cannot hold a subquery", null, subquery);
    }
    return subqueries.bind(subquery);
  }

  @Override
  public Node path(Expr.Path path) {
    if (path.on() != null) {
      return path(path, bind(path.on()), path.segments());
    } else if (sourcePath != null && sourcePath.expr() == path) {
      return sourcePath;
    }
    OuterItem outer = OuterItem.of(run, path, innermost);
    Frame owner = outer == null ? frame : requireNonNull(outer.frame.outer);
    List<Segment> rest =
        outer == null
            ? path.segments()
            : path.segments().subList(outer.length, path.segments().size());
    Candidate candidate = owner.candidate;
    if (candidate != null && candidate.isFirstOf(rest)) {
      dependencies |= owner.candidateBit();
      return path(path, candidate, rest.subList(1, rest.size()));
    }
    dependencies |= owner.itemBit();
    return path(path, outer, rest);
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
    Map<String, ? extends @Nullable Object> parameters = inputs.parameters();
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

  @Override
  public Node list(Expr.ListOf list) {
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
      return start == null
          ? new CurrentItem(run, expr)
          : start instanceof Candidate
              ? new Navigation(run, expr, start, new Step[0], null, null)
              : start;
    }
    var steps = new Step[segments.size()];
    NameUse firstName = null;
    for (int i = 0; i < steps.length; i++) {
      Segment segment = segments.get(i);
      if (segment instanceof Segment.Member member) {
        boolean bare = i == 0 && start == null && input.hasItem();
        NameUse use = uses.name(segments, i, bare, insideHas, keyUse(member.name(), member));
        firstName = bare ? use : firstName;
        if (bare && frame.depth > 0) {
          use.isOnOuterItem = onOuterItem(member.name());
        }
        steps[i] = new MemberStep(run, use);
      } else if (segment instanceof Segment.Meta meta) {
        steps[i] = meta(meta, segments, i, start);
      } else {
        Object key =
            segment instanceof Segment.Key text
                ? valueOf(text.key())
                : (Object) ((Segment.Index) segment).index();
        steps[i] = new KeyStep(run, key, segment, keyUse(key, segment));
      }
    }
    boolean mayBeColumn =
        dottedColumns
            && (start == null || start instanceof OuterItem || start instanceof Candidate)
            && steps.length > 1;
    return new Navigation(
        run,
        expr,
        start,
        steps,
        start == null && steps[0] instanceof MemberStep ? scope : null,
        mayBeColumn ? new ColumnPath(segments, firstName) : null);
  }

  private BooleanSupplier onOuterItem(String name) {
    Frame subquery = frame;
    return () -> new NameProbe(run, name, null).isOn(subquery.outerItem);
  }

  private Step meta(Segment.Meta meta, List<Segment> segments, int position, @Nullable Node start) {
    Frame outer = start instanceof OuterItem item ? item.frame : null;
    boolean routed =
        (start == null || outer != null) && position < 32 && meta.name().equalsIgnoreCase("path");
    String route = routed ? routeOf(segments.subList(0, position)) : null;
    StageInput stage = outer == null ? input : outer.stageAround;
    var step = new MetaStep(run, meta, stage, scope != null, route);
    step.ofOuter = outer;
    needsPlace |= step.needsPlace();
    stage.indexed |= step.needsIndex();
    dependencies |= outer == null && (step.needsPlace() || step.needsIndex()) ? frame.itemBit() : 0;
    return step;
  }

  /** What these segments add to a {@code $path}, such as {@code .lines[0]}. */
  public static String routeOf(List<Segment> segments) {
    if (segments.isEmpty()) {
      return "";
    }
    String text = Unparser.of(new Expr.Path(null, segments));
    return text.startsWith("$[") ? text.substring(1) : "." + text;
  }

  @Override
  public Node operation(Expr.Operation operation) {
    Operator operator = operation.operator();
    Expr first = operation.args().get(0);
    return switch (operator) {
      case NOT -> new Not(run, operation, bind(first));
      case NEG -> new Negation(run, operation, bind(first));
      case AND, OR -> junction(operation);
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER -> arithmetic(operation);
      case IS -> typeTest(operation);
      case EQ ->
          frame.candidate != null
              ? Conjunct.ofEquality(this, operation).test()
              : binary(operation, operator, bind(first), bind(operation.args().get(1)));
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
        left = folded(new Calculation(run, link, link.operator(), left, right));
      } else {
        loop.append(link, right);
      }
    }
    return loop == null ? left : loop;
  }

  /** A time such as {@code now() - minutes(10)} is worked out once, and not for each item. */
  private Node folded(Calculation sum) {
    return sum.left() instanceof Constant left
            && sum.right() instanceof Constant right
            && (run.kind(left.value()) == Kind.SCALAR || run.kind(right.value()) == Kind.SCALAR)
        ? new Constant(run, sum.expr(), sum.eval(null))
        : sum;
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
    boolean withList = ListComparison.isList(left) || ListComparison.isList(right);
    return withList && node instanceof Comparison test ? new ListComparison(run, test) : node;
  }

  private boolean explains() {
    return run.host().hints().schemaTool() != null;
  }

  /** What notes whether any map has the key; null if nobody wants to know. */
  private @Nullable KeyUse keyUse(@Nullable Object key, Segment segment) {
    boolean wanted = explains() || run.options().allowMutation();
    return wanted && !insideHas && key instanceof String name ? uses.key(name, segment) : null;
  }

  private Node binaryNode(Expr expr, Operator operator, Node left, Node right) {
    if (operator == Operator.IN && right instanceof Subquery list && list.becomeIndex()) {
      return new IndexedMembership(run, expr, left, list, true);
    } else if (operator == Operator.CONTAINS
        && left instanceof Subquery list
        && list.becomeIndex()) {
      return new IndexedMembership(run, expr, right, list, false);
    }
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
