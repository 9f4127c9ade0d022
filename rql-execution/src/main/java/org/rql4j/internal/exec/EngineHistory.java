package org.rql4j.internal.exec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.ChangeBatch;
import org.rql4j.change.History;
import org.rql4j.internal.mutate.Journal;
import org.rql4j.internal.mutate.Transaction;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

/** Undo and redo. Either one is a transaction of the changes that reverse a step. */
final class EngineHistory implements History {
  private final RequestRunner requests;
  private final StatementRunner statements;
  private final ChangeLock lock;
  private final HistoryStore historyStore;

  EngineHistory(
      RequestRunner requests,
      StatementRunner statements,
      ChangeLock lock,
      HistoryStore historyStore) {
    this.requests = requests;
    this.statements = statements;
    this.lock = lock;
    this.historyStore = historyStore;
  }

  @Override
  public QueryResult undo(@Nullable Object caller) {
    return undoOrRedo(true, caller);
  }

  @Override
  public QueryResult redo(@Nullable Object caller) {
    return undoOrRedo(false, caller);
  }

  private QueryResult undoOrRedo(boolean back, @Nullable Object caller) {
    QueryOptions options = requests.named(QueryOptions.defaults().withCaller(caller));
    long timeoutMs = statements.host().limit(Budget.TIMEOUT_MS, options.budgets());
    var action = back ? ChangeBatch.Action.UNDO : ChangeBatch.Action.REDO;
    Function<ChangeLock.Request, QueryResult> work =
        request -> {
          try (Transaction transaction = statements.begin(options, action, request)) {
            return reverseNext(back, request, transaction);
          }
        };
    return requests.dispatch(List.of(), options, () -> lock.exclusively(timeoutMs, work));
  }

  private QueryResult reverseNext(
      boolean back, ChangeLock.Request request, Transaction transaction) {
    Transaction outer = request.enclosing();
    HistoryStore.Step step = historyStore.next(back);
    Outcomes outcomes;
    try {
      String verb = back ? "undo" : "redo";
      if (outer != null && !outer.allowsUndoFromCall()) {
        throw new RqlException(
            Code.INVALID_PLAN,
            verb + " cannot follow other changes in one request",
            "send it on its own");
      } else if (step == null) {
        throw new RqlException(
            Code.INVALID_VALUE,
            "there is nothing to "
                + verb
                + (back && historyStore.hasDroppedSteps()
                    ? "; older steps were dropped to save memory"
                    : ""));
      } else if (!statements.host().mutations()) {
        throw new RqlException(RequestChecks.noChanges());
      }
      requireReversible(step.journal, verb, transaction);
      request.setOpen(transaction);
      outcomes = reverse(step.journal, transaction);
    } catch (RuntimeException | Error e) {
      Diagnostic error =
          transaction.abort(StatementRunner.diagnosticFor(transaction.unlimitedRun(), e));
      request.setOpen(null);
      return new QueryResult(
          null, Outcomes.joined(transaction.notifyCommitted(), List.of(error)), null);
    }
    historyStore.markReversed(back, step, transaction.finish(step.journal.query()));
    request.setOpen(null);
    return outcomes.result(transaction.notifyCommitted());
  }

  private static void requireReversible(Journal step, String verb, Transaction transaction) {
    String start = "cannot " + verb + " `" + step.query() + "`: ";
    String wayPast =
        verb.equals("undo") && Context.current().toolCall() != null
            ? "; or send `forget` to keep that change, and undo then reaches the one before it"
            : "";
    String call = step.irreversible();
    if (call != null) {
      throw new RqlException(
          Code.UNSUPPORTED,
          start + "the call of " + call + " is not undoable",
          "reverse it with a change of its own" + wayPast);
    }
    String changedValue = step.changedValue(transaction.unlimitedRun());
    if (changedValue != null) {
      throw new RqlException(
          Code.STALE_REF,
          start + changedValue + " has changed since",
          "set the value that you want instead" + wayPast);
    }
  }

  private static Outcomes reverse(Journal step, Transaction transaction) {
    var entries = new ArrayList<>(step.entries());
    Collections.reverse(entries);
    var outcomes = new Outcomes(entries.stream().map(Journal.Entry::query).toList(), "");
    for (int i = 0; i < entries.size(); i++) {
      outcomes.set(i, transaction.reverse(entries.get(i)));
    }
    return outcomes;
  }

  @Override
  public List<History.Step> undoSteps() {
    return steps(true);
  }

  @Override
  public List<History.Step> redoSteps() {
    return steps(false);
  }

  private List<History.Step> steps(boolean back) {
    return historyStore.steps(back).stream()
        .map(step -> step.journal)
        .map(step -> new History.Step(step.query(), step.effects(), step.irreversible() == null))
        .toList();
  }

  @Override
  public void forgetNewest() {
    historyStore.forgetNewest();
  }

  @Override
  public void clear() {
    historyStore.clear();
  }
}
