package org.rql4j.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.LazyList;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.CallBinder;
import org.rql4j.internal.expr.NameProbe;
import org.rql4j.internal.expr.Navigation;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.expr.RangeCall;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.function.Builtin;
import org.rql4j.internal.function.Range;
import org.rql4j.internal.hint.SourceHints;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.SourcePath;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.text.Unparser;
import org.rql4j.internal.value.SourceValues;
import org.rql4j.module.Source;
import org.rql4j.plan.Operator;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/**
 * The expression that a query, a subquery, a join or the receiver of a {@code call} starts from.
 */
public final class BoundSource {
  private final Run run;
  private final Node node;
  private final @Nullable Named named;

  /** The path from the named source to what is streamed. */
  private final List<Segment> below;

  /** Set where a bare name was taken for a source, although the item might have it too. */
  private @Nullable NameProbe rival;

  private boolean ofJoin;

  private BoundSource(Run run, Node node, @Nullable Named named, List<Segment> below) {
    this.below = below;
    this.run = run;
    this.node = node;
    this.named = named;
  }

  /** Binds the expression, or ends the statement with {@code unknown-source}. */
  public static BoundSource bind(Binder binder, Expr expr) {
    Run run = binder.run();
    binder.beginStage(StageInput.Role.SOURCE);
    if (expr instanceof Expr.Path path && path.on() == null) {
      BoundSource source = ofPath(binder, path);
      if (source == null) {
        throw unknown(run, path);
      }
      return source;
    }
    Expr start = expr instanceof Expr.Path path ? path.on() : expr;
    if (expr instanceof Expr.ListOf
        || holdsSubquery(expr)
        || (start instanceof Expr.Call call && isSource(run, call, expr))) {
      return ofNode(run, binder.bind(expr));
    }
    throw SourceHints.unknown(run, expr, meantName(run, start));
  }

  /** Binds the source of a subquery or a join, which may also be any expression on the item. */
  static BoundSource bindInner(Pipelines pipelines, Expr expr, boolean ofJoin) {
    Binder binder = pipelines.binder;
    Run run = binder.run();
    Expr.Path start = leftmostPath(run, expr);
    BoundSource named = start == null ? null : ofPath(binder, start);
    if (start == null || named == null) {
      if (start != null && (isQualified(start) || !binder.hasItem())) {
        throw unknown(run, start);
      }
      Node node = start == null ? null : binder.bind(start);
      if (node instanceof Navigation path && path.bareName() != null) {
        path.bareName().startsPipeline();
      }
      return ofNode(
          run,
          node == null ? binder.bind(expr) : start == expr ? node : binder.bindAround(node, expr));
    }
    named.sharedBy(pipelines);
    BoundSource source = start == expr ? named : ofNode(run, binder.bindAround(named.node, expr));
    if (start.segments().get(0) instanceof Segment.Member first && binder.hasItem()) {
      source.rival = binder.probeFor(first.name());
      source.ofJoin = ofJoin;
    }
    return source;
  }

  private static BoundSource ofNode(Run run, Node node) {
    if (node instanceof InnerPipeline inner) {
      inner.keepRows();
    }
    return new BoundSource(run, node, null, List.of());
  }

  /** The path that a chain of members, indexes and methods starts with, if it does. */
  private static Expr.@Nullable Path leftmostPath(Run run, Expr expr) {
    Expr start = expr;
    while (true) {
      if (start instanceof Expr.Path path) {
        if (path.on() == null) {
          return path;
        }
        start = path.on();
      } else if (start instanceof Expr.Call call
          && call.on() != null
          && CallBinder.hostFunction(run.host(), call) == null) {
        start = call.on();
      } else if (start instanceof Expr.Operation index && index.operator() == Operator.INDEX) {
        start = index.args().get(0);
      } else {
        return null;
      }
    }
  }

  /** Whether it computes with a subquery, as {@code ((a | count) / (b | count))} does. */
  private static boolean holdsSubquery(Expr expr) {
    var pending = new ArrayDeque<>(List.of(expr));
    while (!pending.isEmpty()) {
      Expr next = pending.pop();
      if (next instanceof Expr.Subquery) {
        return true;
      } else if (next instanceof Expr.Path path && path.on() != null) {
        pending.push(path.on());
      } else if (next instanceof Expr.Operation operation) {
        pending.addAll(operation.args());
      } else if (next instanceof Expr.ObjectOf object) {
        object.fields().forEach(field -> pending.push(field.expr()));
      } else if (next instanceof Expr.Call call) {
        pending.addAll(call.args());
        if (call.on() != null) {
          pending.push(call.on());
        }
      }
    }
    return false;
  }

  private static boolean isSource(Run run, Expr.Call call, Expr whole) {
    Builtin core = call.on() == null ? Builtin.named(call.name()) : null;
    return CallBinder.hostFunction(run.host(), call) != null
        || call.parameterName() != null
        || core == Builtin.REF
        || (core == Builtin.RANGE && call == whole);
  }

  private static @Nullable String meantName(Run run, @Nullable Expr start) {
    if (!(start instanceof Expr.Call call)) {
      return null;
    }
    String receiver = call.on() == null ? null : Unparser.of(call.on());
    return receiver != null && run.host().sources().containsKey(receiver)
        ? receiver
        : CallBinder.qualifiedName(call);
  }

  /** Null if the path starts with no source. */
  private static @Nullable BoundSource ofPath(Binder binder, Expr.Path path) {
    SourcePath found = SourcePath.of(binder.run().host(), namesOf(path));
    if (found == null) {
      return null;
    }
    var named = new Named(binder.run(), path, found.source());
    return new BoundSource(
        binder.run(), binder.path(path, named, found.below()), named, found.below());
  }

  private static boolean isQualified(Expr.Path path) {
    return !path.segments().isEmpty()
        && path.segments().get(0) instanceof Segment.Meta meta
        && meta.name().equalsIgnoreCase("source");
  }

  /** The segments after {@code $source}, or else all. */
  private static List<Segment> namesOf(Expr.Path path) {
    return isQualified(path) ? path.segments().subList(1, path.segments().size()) : path.segments();
  }

  private static RqlException unknown(Run run, Expr.Path path) {
    List<Segment> names = namesOf(path);
    return SourceHints.unknown(
        run,
        path,
        !names.isEmpty() && names.get(0) instanceof Segment.Member first ? first.name() : null);
  }

  /** Makes it one of the statement's sources, which ask each supplier only once between them. */
  void sharedBy(Pipelines pipelines) {
    pipelines.sources.add(this);
    if (named != null) {
      named.pipelines = pipelines;
    }
  }

  /** What it has read from the source, if that can be read again. */
  @Nullable Object valueReadFrom(Source source) {
    return named != null && named.source == source && !(named.value instanceof LazyList)
        ? named.value
        : null;
  }

  /** Ends the statement if the item has a member of the source's name: a guess could be wrong. */
  void requireUnambiguous(@Nullable Object item) {
    if (rival != null && rival.isOn(item)) {
      String text = Unparser.of(node.expr());
      String member = ofJoin ? "($outer." + text + " | skip 0)" : "$outer." + text;
      throw run.failure(
          Code.INVALID_PLAN,
          "`" + text + "` starts with a name that is both a source and a member of the item",
          "write `$source." + text + "` for the source, or `" + member + "` for the member",
          node.expr());
    }
  }

  /** The source's value, unexpanded. An error value from a function ends the statement. */
  public @Nullable Object value() {
    Object value = node.eval(Missing.VALUE);
    if (named == null) {
      for (Object element : value instanceof ValueList list ? list : Collections.singleton(value)) {
        if (element instanceof ErrorValue error) {
          String cause = error.note() != null ? error.note() : "the source gives an error value";
          throw run.failure(error.code(), cause, null, node.expr());
        }
      }
    }
    return value;
  }

  /** Streams the source of the statement. */
  void streamInto(Sink sink, boolean tracksPlace, Accelerator accelerator) {
    Place place = tracksPlace ? new Place(null, text(), -1) : null;
    var feeder = new Feeder(run, sink, true, accelerator);
    if (node instanceof RangeCall call) {
      streamRange(call, Missing.VALUE, feeder, place);
      return;
    }
    Object value = value();
    if (named != null) {
      run.cursor().startAt(trail(named.source), value);
    }
    stream(value, feeder, place);
  }

  /** Streams the source of a subquery or a join. If that is missing or an error, it returns it. */
  @Nullable Object streamFor(@Nullable Object item, Feeder feeder, boolean tracksPlace) {
    Place place = tracksPlace ? new Place(null, text(), -1) : null;
    if (node instanceof RangeCall call) {
      streamRange(call, item, feeder, place);
      return null;
    }
    Object value = Row.unwrap(node.eval(item));
    if (value instanceof Missing || value instanceof ErrorValue) {
      return value;
    }
    stream(value, feeder, place);
    if (named != null && named.value instanceof LazyList) {
      // A stream can be read only once, so the next run has to ask for another.
      named.read = false;
    }
    return null;
  }

  private void streamRange(
      RangeCall call, @Nullable Object item, Feeder feeder, @Nullable Place place) {
    Range range = call.range(item);
    if (range == null) {
      throw run.failure(
          Code.TYPE_MISMATCH,
          "range takes finite numbers, and a step that is not zero",
          "write range(start, end) or range(start, end, step)",
          call.expr());
    }
    feeder.stream(range, place);
  }

  private void stream(@Nullable Object value, Feeder feeder, @Nullable Place place) {
    boolean oneRecord =
        named != null
            && named == node
            && value != null
            && Container.isRecord(value)
            && named.source.type() != null
            && !named.source.many();
    if (oneRecord || node.expr() instanceof Expr.ObjectOf) {
      feeder.single(requireNonNull(value), place);
    } else {
      feeder.stream(value, place, null, null);
    }
  }

  /** Whether it rules out no name, as an empty collection of no declared type does not. */
  boolean isBlind() {
    try {
      return named != null
          && named.source.type() == null
          && named.eval(null) instanceof Collection<?> all
          && all.isEmpty();
    } catch (RqlException unreadable) {
      return true;
    }
  }

  /** What hints may look at: the source that the query names, read once. */
  List<@Nullable Object> roots() {
    if (named == null) {
      return List.of();
    }
    Object value = named.eval(null);
    boolean saysNothing =
        named.source.type() != null && value instanceof Collection<?> c && c.isEmpty();
    return saysNothing ? List.of() : Collections.singletonList(value);
  }

  private Trail trail(Source source) {
    Trail trail = Trail.from(source.name());
    for (Segment segment : below) {
      if (!(segment instanceof Segment.Member member)) {
        break;
      }
      trail = trail.then(member.name());
    }
    return trail;
  }

  private String text() {
    Expr expr = node.expr();
    if (named != null) {
      return Unparser.of(expr);
    } else if (expr instanceof Expr.ListOf) {
      return "[…]";
    }
    if (!((expr instanceof Expr.Path path ? path.on() : expr) instanceof Expr.Call call)) {
      return expr instanceof Expr.Path path && path.on() == null ? Unparser.of(expr) : "(…)";
    }
    String route = expr instanceof Expr.Path path ? Binder.routeOf(path.segments()) : "";
    return CallBinder.qualifiedName(call) + "(…)" + route;
  }

  /** A registered source. Its supplier is asked once in a statement. */
  private static final class Named extends Node {
    private final Source source;
    private @Nullable Object value;
    private boolean read;
    private @Nullable Pipelines pipelines;

    Named(Run run, Expr expr, Source source) {
      super(run, expr);
      this.source = source;
    }

    @Override
    public @Nullable Object eval(@Nullable Object item) {
      if (!read) {
        read = true;
        Object shared = pipelines == null ? null : pipelines.valueOf(source);
        value = shared != null ? shared : SourceValues.read(run, source);
      }
      return value;
    }
  }
}
