package org.rql4j.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.CallBinder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.expr.RangeCall;
import org.rql4j.internal.expr.StageInput;
import org.rql4j.internal.function.Builtin;
import org.rql4j.internal.function.Range;
import org.rql4j.internal.hint.SourceHints;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.value.SourceValues;
import org.rql4j.module.Source;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Segment;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.text.PlanText;

/** The expression that a query, or the receiver of a {@code call}, starts from. */
public final class BoundSource {
  private final Run run;
  private final Node node;
  private final @Nullable Named named;

  /** The path from the named source to what is streamed. */
  private final List<Segment> below;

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
      return ofPath(binder, path);
    }
    Expr start = expr instanceof Expr.Path path ? path.on() : expr;
    if (expr instanceof Expr.ListOf
        || (start instanceof Expr.Call call && isSource(run, call, expr))) {
      return new BoundSource(run, binder.bind(expr), null, List.of());
    }
    throw SourceHints.unknown(run, expr, meantName(run, start));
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
    String receiver = call.on() == null ? null : PlanText.of(call.on());
    return receiver != null && run.host().sources().containsKey(receiver)
        ? receiver
        : CallBinder.qualifiedName(call);
  }

  private static BoundSource ofPath(Binder binder, Expr.Path path) {
    Run run = binder.run();
    List<Segment> segments = path.segments();
    Source longest = null;
    int taken = 0;
    String first = null;
    String name = null;
    for (int i = 0; i < Math.min(segments.size(), 16); i++) {
      if (!(segments.get(i) instanceof Segment.Member member)) {
        break;
      }
      name = name == null ? member.name() : name + '.' + member.name();
      first = first == null ? name : first;
      Source source = run.host().sources().get(name);
      if (source != null) {
        longest = source;
        taken = i + 1;
      }
    }
    if (longest == null) {
      throw SourceHints.unknown(run, path, first);
    }
    var named = new Named(run, path, longest);
    List<Segment> below = segments.subList(taken, segments.size());
    return new BoundSource(run, binder.path(path, named, below), named, below);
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

  void streamInto(Sink sink, boolean tracksPlace, Accelerator accelerator) {
    Place place = tracksPlace ? new Place(null, text(), -1) : null;
    var feeder = new Feeder(run, sink, true, accelerator);
    if (node instanceof RangeCall call) {
      Range range = call.range(Missing.VALUE);
      if (range == null) {
        throw run.failure(
            Code.TYPE_MISMATCH,
            "range takes finite numbers, and a step that is not zero",
            "write range(start, end) or range(start, end, step)",
            call.expr());
      }
      feeder.stream(range, place);
      return;
    }
    Object value = value();
    if (named != null) {
      run.cursor().startAt(trail(named.source), value);
      if (named == node
          && value != null
          && Container.isRecord(value)
          && named.source.type() != null
          && !named.source.many()) {
        feeder.single(value, place);
        return;
      }
    }
    feeder.stream(value, place, null, null);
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
      return PlanText.of(expr);
    } else if (expr instanceof Expr.ListOf) {
      return "[…]";
    }
    var call = (Expr.Call) requireNonNull(expr instanceof Expr.Path path ? path.on() : expr);
    String route = expr instanceof Expr.Path path ? Binder.routeOf(path.segments()) : "";
    return CallBinder.qualifiedName(call) + "(…)" + route;
  }

  /** A registered source. Its supplier is asked once in a statement. */
  private static final class Named extends Node {
    private final Source source;
    private @Nullable Object value;
    private boolean read;

    Named(Run run, Expr expr, Source source) {
      super(run, expr);
      this.source = source;
    }

    @Override
    public @Nullable Object eval(@Nullable Object item) {
      if (!read) {
        read = true;
        value = SourceValues.read(run, source);
      }
      return value;
    }
  }
}
