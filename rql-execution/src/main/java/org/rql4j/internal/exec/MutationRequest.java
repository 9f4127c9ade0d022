package org.rql4j.internal.exec;

import java.util.List;
import java.util.Map;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;

record MutationRequest(Statements statements, Ledger ledger, List<Statement> all, QueryOptions options) {
  static final QueryResult UNSUPPORTED =
      QueryResult.failure(Diagnostic.error(Code.UNSUPPORTED, "set and call are not built yet"));

  QueryResult run(Map<String, ?> parameters) {
    Diagnostic refusal = Gates.checkMutation(statements.host(), all.get(0));
    return refusal == null ? UNSUPPORTED : QueryResult.failure(refusal);
  }

  QueryResult review(Reviewed reviewed) { return UNSUPPORTED; }

  QueryResult apply(Reviewed reviewed) { return UNSUPPORTED; }
}

record Reviewed(List<Statement> statements, org.rql4j.options.Budgets budgets) {}

record Ledger(int size) {
  String keep(Reviewed reviewed) { return null; }

  Reviewed take(String token) { return null; }
}

record EngineHistory(Requests requests, Statements statements, Ledger ledger) implements org.rql4j.change.History {
  public QueryResult undo(Object caller) { return MutationRequest.UNSUPPORTED; }

  public QueryResult redo(Object caller) { return MutationRequest.UNSUPPORTED; }

  public List<Step> undoSteps() { return List.of(); }

  public List<Step> redoSteps() { return List.of(); }

  public void forgetNewest() {}

  public void clear() {}
}
