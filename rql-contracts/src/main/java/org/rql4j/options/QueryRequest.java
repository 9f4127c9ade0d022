package org.rql4j.options;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.rql4j.plan.QueryPlan;
import org.rql4j.text.PlanText;

/** A request as the protocol sends it: either query text or a plan, and how to run it. */
public final class QueryRequest {
  private final @Nullable String text;
  private final @Nullable QueryPlan plan;
  private final QueryOptions options;

  private QueryRequest(@Nullable String text, @Nullable QueryPlan plan, QueryOptions options) {
    this.text = text;
    this.plan = plan;
    this.options = options;
  }

  /** A request that carries query text, of one statement or several. */
  public static QueryRequest of(String text, QueryOptions options) {
    return new QueryRequest(requireNonNull(text, "text"), null, options);
  }

  /** A request that carries a plan. */
  public static QueryRequest of(QueryPlan plan, QueryOptions options) {
    return new QueryRequest(null, requireNonNull(plan, "plan"), options);
  }

  /** The query text. For a request that carries a plan, this is the plan written as text. */
  public String text() {
    return text != null ? text : PlanText.of(requireNonNull(plan));
  }

  /** The plan, or null if the request carries text. */
  public @Nullable QueryPlan plan() {
    return plan;
  }

  /** How the request runs. */
  public QueryOptions options() {
    return options;
  }
}
