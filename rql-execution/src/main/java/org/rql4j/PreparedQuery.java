package org.rql4j;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.exec.RequestRunner;
import org.rql4j.internal.exec.Statement;
import org.rql4j.options.QueryOptions;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.QueryResult;

/**
 * A query that has been parsed once, in which {@code @name} stands for a value. The values never
 * become query text, so they need no quoting. Immutable and thread-safe.
 */
public final class PreparedQuery {
  private final RequestRunner requests;
  private final List<Statement> statements;

  PreparedQuery(RequestRunner requests, List<Statement> statements) {
    this.requests = requests;
    this.statements = statements;
  }

  /** Runs it as a read request, with these values for its parameters. */
  public QueryResult execute(Map<String, ? extends @Nullable Object> parameters) {
    return execute(parameters, QueryOptions.defaults());
  }

  /** Runs it. A parameter without a value fails the query with {@code invalid-value}. */
  public QueryResult execute(
      Map<String, ? extends @Nullable Object> parameters, QueryOptions options) {
    return requests.run(statements, options, parameters);
  }

  /** The plan of each statement. A parameter is a call of {@code @name} without arguments. */
  public List<QueryPlan> plans() {
    return statements.stream()
        .<QueryPlan>map(statement -> requireNonNull(statement.plan()))
        .toList();
  }
}
