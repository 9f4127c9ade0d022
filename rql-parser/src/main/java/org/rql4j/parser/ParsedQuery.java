package org.rql4j.parser;

import org.jspecify.annotations.Nullable;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Span;

/** A statement's plan, and where its parts were written. Safe to share between threads. */
public final class ParsedQuery {
  private final QueryPlan plan;
  private final SpanTable spans;

  ParsedQuery(QueryPlan plan, SpanTable spans) {
    this.plan = plan;
    this.spans = spans;
  }

  /** The plan, in canonical form. */
  public QueryPlan plan() {
    return plan;
  }

  /**
   * The place of an expression, stage or path segment of {@link #plan()}. Nodes are told apart by
   * identity, so any other object gives null, even an equal one.
   */
  public @Nullable Span spanOf(Object node) {
    return spans.find(node);
  }
}
