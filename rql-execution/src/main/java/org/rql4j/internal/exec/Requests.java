package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.options.QueryOptions;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;

/** Runs the statements of one request. */
public final class Requests {
  private final Statements statements;

  public Requests(Statements statements) {
    this.statements = statements;
  }

  public QueryResult run(
      List<Statement> all,
      QueryOptions options,
      Map<String, ? extends @Nullable Object> parameters) {
    if (all.size() == 1) {
      return runOne(all.get(0), options, parameters);
    }
    var outcomes = new ArrayList<Payload.Statement>();
    for (Statement statement : all) {
      QueryResult result = runOne(statement, options, parameters);
      outcomes.add(new Payload.Statement(requireNonNull(statement.text()), result, null));
    }
    return new QueryResult(new Payload.Statements(List.copyOf(outcomes)), List.of(), null);
  }

  private QueryResult runOne(
      Statement statement,
      QueryOptions options,
      Map<String, ? extends @Nullable Object> parameters) {
    QueryPlan plan = statement.plan();
    if (plan != null && plan.mutates()) {
      return QueryResult.failure(
          Diagnostic.error(Code.PERMISSION_DENIED, "this engine does not allow set and call"));
    } else if (plan != null && options.allowMutation()) {
      return QueryResult.failure(
          Diagnostic.error(Code.INVALID_PLAN, "a mutation request must end in set or call"));
    }
    return statements.run(statement, options, parameters, null);
  }
}
