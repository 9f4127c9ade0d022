package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.data.ValueList;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.ref.References;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.stage.BoundSource;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.type.HostMethod;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;

/** Plans a {@code call}: it picks overloads, converts and validates, and invokes nothing. */
final class CallStage extends ChangeStage {
  private final Stage.Invoke stage;
  private final @Nullable Object receiver;
  private final Node[] arguments;
  private final CopyCheck copies;

  /**
   * The name of the join whose matches are called, as in {@code call customer.notify()}; or none.
   */
  private final List<Segment> joinName;

  private final JoinedTargets<Node[]> joined;
  private final Map<Class<?>, Overloads> byClass = new HashMap<>();

  private CallStage(
      Pipeline pipeline,
      Stage.Invoke stage,
      @Nullable Object receiver,
      List<Segment> joinName,
      CopyCheck copies) {
    super(pipeline, stage);
    this.joinName = joinName;
    this.joined = new JoinedTargets<>(run, targets);
    this.copies = copies;
    this.stage = stage;
    this.receiver = receiver;
    this.arguments = pipeline.binder().bindAll(stage.args());
    if (receiver != null) {
      overloadsOf(receiver, List.of());
    }
  }

  static CallStage bind(Pipeline pipeline, Stage.Invoke stage, CopyCheck copies) {
    Expr source = stage.receiver();
    if (source instanceof Expr.Path path
        && path.on() == null
        && namesJoin(path.segments(), pipeline.plan().stages())) {
      return new CallStage(pipeline, stage, null, path.segments(), copies);
    }
    return new CallStage(
        pipeline,
        stage,
        source == null ? null : receiver(pipeline, stage, source),
        List.of(),
        copies);
  }

  private static boolean namesJoin(List<Segment> path, List<Stage> stages) {
    return path.size() == 1
        && path.get(0) instanceof Segment.Member name
        && stages.stream()
            .anyMatch(
                each ->
                    each instanceof Stage.Join join && join.name().equalsIgnoreCase(name.name()));
  }

  private static Object receiver(Pipeline pipeline, Stage.Invoke stage, Expr source) {
    Run run = pipeline.binder().run();
    var errors = new CallErrors(run, stage);
    BoundSource bound;
    try {
      bound = BoundSource.bind(pipeline.binder(), source);
    } catch (RqlException e) {
      throw e.diagnostic().code() == Code.UNKNOWN_SOURCE ? errors.noSource(source, e) : e;
    }
    Object value = bound.value();
    if (value instanceof ErrorValue error) {
      throw run.failure(
          error.code(), "the receiver is " + MessageText.value(run, error), null, source);
    } else if (value == null || !Targets.isObject(run, value)) {
      throw errors.badReceiver(source, value);
    }
    return value;
  }

  @Override
  public boolean accept(@Nullable Object item) {
    if (receiver != null || item == null) {
      return targets.add(item);
    }
    var start = JoinedTargets.Start.of(item, joinName);
    Object object = start.object();
    if (!start.path().isEmpty()) {
      throw run.failure(
          Code.INVALID_PLAN,
          "the items no longer have the name of the join",
          "leave out the get, select or group-by between join and call",
          stage);
    } else if (object != null && !Targets.isObject(run, object)) {
      throw new CallErrors(run, stage).noObject(object);
    } else if (!JoinedTargets.isJoined(item)) {
      return targets.add(item);
    }
    Targets.Target row = targets.arrive(item);
    return object == null || joined.add(object, stage.method(), arguments, row);
  }

  @Override
  String noun() {
    return receiver == null ? "objects" : "items";
  }

  @Override
  Batch plan(List<Targets.Target> all) {
    var calls = new ArrayList<Call>(all.size());
    for (Targets.Target each : all) {
      targets.enter(each);
      Object target = receiver != null ? receiver : each.item();
      Overloads overloads = overloadsOf(target, all);
      String ref = References.show(run, target);
      long item = receiver != null ? each.index() : -1;
      try {
        List<@Nullable Object> given = argumentsFor(each.item());
        Call call = new Call(target, ref, overloads.choose(target, given), given, item);
        validate(call);
        calls.add(call);
      } catch (PlanningError error) {
        String message =
            "cannot call " + Call.label(overloads.name(), ref, item) + ": " + error.reason;
        throw run.failure(error.code, message, error.hint, stage);
      }
      run.meter().keep(256);
    }
    if (receiver == null) {
      requireLive(all, calls);
    }
    return new CallBatch(calls);
  }

  /** An object's own method is taken to change the object, if that has anything to change. */
  private void requireLive(List<Targets.Target> all, List<Call> calls) {
    var own = new ArrayList<CopyCheck.Planned>();
    for (int i = 0; i < calls.size(); i++) {
      Call call = calls.get(i);
      if (call.method.reflected() != null && CopyCheck.hasState(call.target.getClass())) {
        own.add(new CopyCheck.Planned(all.get(i), null));
      }
    }
    CopyCheck.Planned lost = copies.firstInCopy(run, own);
    if (lost != null) {
      throw run.failure(
          Code.INVALID_PLAN,
          "cannot call "
              + stage.method()
              + " on "
              + References.show(run, lost.target().item())
              + ": the object is a copy that is made anew on each read, so what the call changes in it would be lost",
          "a source or getter has to give the instance itself, or an adapter has to add the method",
          stage);
    }
  }

  private List<@Nullable Object> argumentsFor(Object item) {
    Iterator<List<JoinedTargets.Arrival<Node[]>>> matches = joined.of(item).iterator();
    return matches.hasNext()
        ? (ValueList) requireNonNull(joined.agreed(matches.next(), CallStage::evaluate))
        : evaluate(arguments, item);
  }

  private static ValueList evaluate(Node[] nodes, Object item) {
    var values = new ValueList(nodes.length);
    values.addAll(Arrays.asList(Node.evalAll(nodes, item)));
    return values;
  }

  private void validate(Call call) {
    String reason;
    try {
      reason = call.method.refusal(call.target, call);
    } catch (RuntimeException e) {
      reason = "its validator threw " + Thrown.text(run, e);
    }
    if (reason != null) {
      throw new PlanningError(Code.INVALID_VALUE, reason, null);
    }
  }

  private Overloads overloadsOf(Object target, List<Targets.Target> all) {
    Overloads known = byClass.get(target.getClass());
    if (known != null) {
      return known;
    }
    TypeModel model = run.model(target);
    List<HostMethod> methods = Overloads.named(model, stage.method());
    if (methods.isEmpty()) {
      throw new CallErrors(run, stage).noMethod(model, receiver == null ? all : List.of());
    }
    var overloads = new Overloads(run, methods);
    byClass.put(target.getClass(), overloads);
    return overloads;
  }
}
