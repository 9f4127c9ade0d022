package org.rql4j.options;

import org.rql4j.plan.QueryPlan;

/** The protocol's request envelope: query text or a plan, and how to run it. */
public sealed interface QueryRequest {
  /** How the request runs. */
  QueryOptions options();

  /** A request that carries query text, of one statement or several. */
  record OfText(String text, QueryOptions options) implements QueryRequest {}

  /** A request that carries a plan. */
  record OfPlan(QueryPlan plan, QueryOptions options) implements QueryRequest {}
}
