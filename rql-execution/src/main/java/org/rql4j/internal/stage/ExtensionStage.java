package org.rql4j.internal.stage;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.plan.Stage;
import org.rql4j.internal.run.Place;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.module.HostStage;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.RqlException;
import org.rql4j.text.Suggestions;

/** A stage that the host has registered. */
final class ExtensionStage extends Relay implements HostStage.Downstream {
  private final Run run;
  private final Stage.Extension stage;
  private final Supplier<HostStage.Step> starter;
  private HostStage.Step step;
  private boolean wanted = true;

  /** The item in hand and what the host sees of it, so that it keeps the names of its joins. */
  private @Nullable Object current;

  private @Nullable Object currentOutward;

  ExtensionStage(Binder binder, Stage.Extension stage) {
    this.run = binder.run();
    this.stage = stage;
    run.requireEffects();
    Set<String> known = run.host().stages().keySet();
    HostStage definition = run.host().stages().get(stage.op());
    if (definition == null) {
      String close = Suggestions.didYouMean(stage.op(), known);
      String listed =
          known.isEmpty() ? "the host has no stages of its own" : "the host has " + known;
      throw run.failure(
          Code.UNKNOWN_STAGE,
          "there is no stage '" + stage.op() + "'",
          close != null ? close : listed,
          stage);
    }
    List<HostStage.Operand> operands =
        stage.args().stream().map(operand -> operand(binder.bind(operand))).toList();
    var options = new LinkedHashMap<String, HostStage.Operand>();
    stage
        .named()
        .forEach(option -> options.put(option.name(), operand(binder.bind(option.expr()))));
    starter = () -> definition.start(operands, Collections.unmodifiableMap(options));
    step = start();
  }

  @Override
  void reset() {
    step = start();
    wanted = true;
  }

  private HostStage.Step start() {
    try {
      return starter.get();
    } catch (IllegalArgumentException refusal) {
      throw run.failure(Code.INVALID_PLAN, stage.op() + ": " + refusal.getMessage(), null, stage);
    } catch (RuntimeException e) {
      throw threw(e);
    }
  }

  private HostStage.Operand operand(Node node) {
    return item -> outward(Row.unwrap(node.eval(inward(item))));
  }

  @Override
  public boolean accept(@Nullable Object item) {
    current = item;
    currentOutward = outward(item);
    try {
      return step.accept(currentOutward, this) && wanted;
    } catch (RuntimeException e) {
      throw threw(e);
    }
  }

  @Override
  public boolean push(@Nullable Object item) {
    run.meter().visit();
    Object value = inward(item);
    wanted = wanted && (value == null || next.accept(value));
    return wanted;
  }

  @Override
  public void end() {
    if (run.cursor().place != null) {
      run.cursor().place = Place.NOWHERE;
    }
    try {
      step.finish(this);
    } catch (RuntimeException e) {
      throw threw(e);
    }
    next.end();
  }

  private RqlException threw(RuntimeException e) {
    return e instanceof RqlException own
        ? own
        : run.failure(
            Code.FUNCTION_THREW, stage.op() + " threw " + Thrown.text(run, e), null, stage);
  }

  private static @Nullable Object outward(@Nullable Object value) {
    if (value instanceof Row joined && joined.joinedItem() != null) {
      return outward(joined.joinedItem());
    } else if (value instanceof Row row) {
      var columns = new View(row);
      for (int i = 0; i < row.columns().size(); i++) {
        columns.put(row.columns().get(i), outward(row.cell(i)));
      }
      return columns;
    } else if (value instanceof MapEntry entry) {
      var pair = new View(entry);
      pair.put("key", outward(entry.key()));
      pair.put("value", outward(entry.value()));
      return pair;
    }
    return value instanceof Missing || value instanceof ErrorValue ? null : value;
  }

  private @Nullable Object inward(@Nullable Object value) {
    return value == currentOutward && current instanceof Row
        ? current
        : value instanceof View view ? view.original : run.enter(value);
  }

  /** A row or an entry as the host's stage sees it. */
  private static final class View extends LinkedHashMap<String, @Nullable Object> {
    private static final long serialVersionUID = 1;

    private final transient Object original;

    View(Object original) {
      this.original = original;
    }
  }
}
