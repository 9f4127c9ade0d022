package org.rql4j.internal.codegen;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.internal.expr.Node;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Accelerator;
import org.rql4j.internal.stage.Accumulation;
import org.rql4j.internal.stage.Counter;
import org.rql4j.internal.stage.Expansion;
import org.rql4j.internal.stage.Filter;
import org.rql4j.internal.stage.Indexer;
import org.rql4j.internal.stage.Projection;
import org.rql4j.internal.stage.Relay;
import org.rql4j.internal.stage.Sink;
import org.rql4j.internal.value.ListAccess;

/**
 * What one loop would run: the stages after a stream that pass each item on at once, such as {@code
 * where}, {@code select} and {@code get}, and the stage that takes what comes out of them.
 */
final class StageSegment {
  private static final int MAX_EXPANSIONS = 2;

  final Run run;
  final boolean fromSource;
  final ListAccess access;
  final Object elements;
  final List<Relay> relays = new ArrayList<>();
  final Sink consumer;
  final Outline outline = new Outline();

  /** The expressions that the loop evaluates for the consumer; none if that does its own. */
  final List<Node> operands;

  StageSegment(Accelerator.Stream stream) {
    run = stream.run();
    elements = stream.elements();
    fromSource = stream.fromSource();
    access = stream.access();
    outline.key.append(fromSource ? 'S' : 'G').append(access.ordinal());
    outline.parts.addAll(List.of(run, run.meter(), run.cursor()));
    Outline.Watched item = outline.watch(this);
    item.caches().add(stream.classFilter().ways());
    Sink sink = stream.sink();
    for (int expansions = 0; isInlined(sink, expansions); sink = ((Relay) sink).next()) {
      expansions += sink instanceof Expansion ? 1 : 0;
      relays.add((Relay) sink);
      item = describe(sink, item);
    }
    consumer = sink;
    operands = sink.operands();
    describeOperands(sink, item);
    if (sink instanceof Accumulation last) {
      outline.parts.add(last.accumulator());
    }
  }

  private static boolean isInlined(Sink sink, int expansions) {
    return sink instanceof Filter
        || sink instanceof Indexer
        || (sink instanceof Expansion && expansions < MAX_EXPANSIONS)
        || (sink instanceof Projection select && !select.feedsOutput());
  }

  /** Gives what the stage passes on. */
  private Outline.Watched describe(Sink stage, Outline.Watched item) {
    describeOperands(stage, item);
    if (stage instanceof Projection select) {
      select.columns().forEach(outline::name);
      for (Node field : select.fields()) {
        outline.describe(field, item);
      }
      return outline.watch(select);
    } else if (stage instanceof Expansion get) {
      outline.watch(get).caches().add(get.collections());
      Outline.Watched element = outline.watch(get.classFilter());
      element.caches().add(get.classFilter().ways());
      return element;
    }
    return item;
  }

  private void describeOperands(Sink stage, Outline.Watched item) {
    outline.parts.add(stage);
    outline.key.append('|').append(stage.getClass().getName());
    for (Node operand : stage.operands()) {
      outline.describe(operand, item);
    }
  }

  boolean isWorthCompiling() {
    return !outline.isTooLarge()
        && (!relays.isEmpty() || !operands.isEmpty() || consumer instanceof Counter);
  }
}
