package org.rql4j.internal.codegen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.expr.Node;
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
 * passes.
 */
final class StageSegment {
  final Run run;
  final boolean fromSource;
  final ListAccess access;
  final Object elements;
  final List<Node> conditions = new ArrayList<>();
  final Sink consumer;
  final Outline outline = new Outline();

  /** The expression that the loop evaluates for the consumer; null if that does its own. */
  final @Nullable Node operand;

  StageSegment(Accelerator.Stream stream) {
    run = stream.run();
    elements = stream.elements();
    fromSource = stream.fromSource();
    access = stream.access();
    outline.key.append(fromSource ? 'S' : 'G').append(access.ordinal());
    outline.parts.addAll(List.of(run, run.meter(), run.cursor()));
    Outline.Watched item = outline.watch(this);
    item.caches().add(stream.gate().ways());
    Sink sink = stream.sink();
    for (; sink instanceof Filter filter; sink = filter.next()) {
      conditions.add(filter.condition());
      outline.describe(filter.condition(), item);
    }
    consumer = sink;
    operand = operandOf(sink);
    outline.parts.add(sink);
    outline.key.append('|').append(sink.getClass().getName());
    if (sink instanceof Aggregation aggregation) {
      outline.parts.add(aggregation.aggregator());
    }
    if (operand != null) {
      outline.describe(operand, item);
    }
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

  boolean isWorthCompiling() {
    return !outline.isTooLarge()
        && (!conditions.isEmpty() || operand != null || consumer instanceof Counter);
  }
}
