package org.rql4j.internal.exec;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.ChangeBatch;
import org.rql4j.internal.mutate.Batch;
import org.rql4j.internal.mutate.ChangePlanner;
import org.rql4j.internal.mutate.Journal;
import org.rql4j.internal.mutate.Transaction;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.run.Inputs;
import org.rql4j.internal.run.SharedMemory;
import org.rql4j.internal.text.Unparser;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

/** Runs the statements of one mutation request, all or nothing. */
final class MutationRequest {
  private final StatementRunner statements;
  private final ChangeLock lock;
  private final HistoryStore historyStore;
  private final List<Statement> all;
  private final QueryOptions options;
  private final List<String> texts = new ArrayList<>();

  /** Looks at a statement's plan before anything of it is done, and may throw. */
  private interface Inspection {
    void check(int statement, Batch batch, Transaction transaction);
  }

  MutationRequest(
      StatementRunner statements,
      ChangeLock lock,
      HistoryStore historyStore,
      List<Statement> all,
      QueryOptions options) {
    this.statements = statements;
    this.lock = lock;
    this.historyStore = historyStore;
    this.all = all;
    this.options = options;
    for (Statement statement : all) {
      Plan plan = statement.plan();
      String text = statement.text();
      texts.add(text != null ? text.strip() : plan == null ? "" : Unparser.of(plan));
    }
  }

  QueryResult run(Inputs inputs) {
    return checkAndLock(request -> transact(request, options, inputs, null));
  }

  QueryResult review(PendingReview reviewed) {
    Inspection note =
        (statement, batch, transaction) ->
            reviewed.fingerprints().add(batch.fingerprint(transaction.unlimitedRun()));
    return checkAndLock(request -> transact(request, options, reviewed.inputs(), note));
  }

  QueryResult apply(PendingReview reviewed) {
    Inspection compare =
        (statement, batch, transaction) -> {
          if (!batch
              .fingerprint(transaction.unlimitedRun())
              .equals(reviewed.fingerprints().get(statement))) {
            throw new RqlException(
                Code.STALE_REF,
                "the targets or their values are no longer those of the dry run",
                "make the dry run again"
                    + (statement == 0
                        ? ""
                        : "; review a statement on its own if an earlier one changes what it reads"));
          }
        };
    return checkAndLock(
        request -> {
          // A call cannot be taken back, so later statements are compared before the first runs.
          QueryResult rehearsal =
              all.size() == 1
                  ? null
                  : transact(request, options.withDryRun(true), reviewed.inputs(), compare);
          return rehearsal == null || rehearsal.ok()
              ? transact(request, options, reviewed.inputs(), compare)
              : rehearsal;
        });
  }

  private QueryResult checkAndLock(Function<ChangeLock.Request, QueryResult> work) {
    Outcomes refused = null;
    for (int i = 0; i < all.size(); i++) {
      Diagnostic refusal = RequestChecks.checkMutation(statements.host(), all.get(i));
      if (refusal != null) {
        refused =
            refused != null
                ? refused
                : new Outcomes(texts, "another statement of the request is faulty");
        refused.set(i, QueryResult.failure(refusal));
      }
    }
    return refused != null ? refused.result(List.of()) : lock.exclusively(timeoutMs(), work);
  }

  private long timeoutMs() {
    return statements.host().limit(Budget.TIMEOUT_MS, options.budgets());
  }

  private QueryResult transact(
      ChangeLock.Request request,
      QueryOptions how,
      Inputs inputs,
      @Nullable Inspection inspection) {
    var action = how.dryRun() ? ChangeBatch.Action.DRY_RUN : ChangeBatch.Action.APPLY;
    try (Transaction transaction = statements.begin(how, action, request)) {
      request.setOpen(transaction);
      Outcomes outcomes;
      Journal step;
      try (var memory = new SharedMemory.Account(MILLISECONDS.toNanos(timeoutMs()))) {
        outcomes = performAll(request, transaction, memory, how, inputs, inspection);
        step = transaction.finish(String.join("; ", texts));
      }
      request.setOpen(null);
      Transaction outer = request.enclosing();
      // What an inverse does through the engine is part of the undo, and no new step.
      boolean isStep = step.effects() > 0 && (outer == null || !outer.isUndoOrRedo());
      List<Diagnostic> notKept = isStep ? historyStore.record(step, options.caller()) : List.of();
      return outcomes.result(Outcomes.joined(notKept, transaction.notifyCommitted()));
    }
  }

  private Outcomes performAll(
      ChangeLock.Request request,
      Transaction transaction,
      SharedMemory.Account memory,
      QueryOptions how,
      Inputs inputs,
      @Nullable Inspection inspection) {
    var outcomes = new Outcomes(texts, "an earlier statement failed");
    var batches = new ArrayList<Batch>();
    for (int i = 0; i < all.size(); i++) {
      QueryResult planned = null;
      try {
        request.beginStatement(i == 0);
        ChangePlanner planner = statements.plannerFor(all.get(i), how, inputs);
        planned =
            statements.run(
                all.get(i),
                how,
                inputs,
                (pipeline, stage) -> {
                  pipeline.binder().run().meter().chargeTo(memory);
                  return planner.bind(pipeline, stage);
                });
        if (!planned.ok()) {
          throw new RqlException(planned.diagnostics().get(planned.diagnostics().size() - 1));
        } else if (inspection != null) {
          inspection.check(i, planner.batch(), transaction);
        }
        QueryResult made = transaction.perform(texts.get(i), planner.batch());
        outcomes.set(
            i,
            new QueryResult(
                made.payload(),
                Outcomes.joined(planned.diagnostics(), made.diagnostics()),
                planned.stats()));
        batches.add(planner.batch());
      } catch (RuntimeException | Error e) {
        List<Batch> made = batches.stream().filter(transaction::keeps).toList();
        Diagnostic error =
            transaction.abort(StatementRunner.diagnosticFor(transaction.unlimitedRun(), e));
        outcomes.set(i, failed(planned, error));
        for (Batch batch : made) {
          if (!transaction.keeps(batch)) {
            outcomes.takeBack(batches.indexOf(batch), i);
          }
        }
        break;
      }
    }
    return outcomes;
  }

  private static QueryResult failed(@Nullable QueryResult planned, Diagnostic error) {
    if (planned == null) {
      return QueryResult.failure(error);
    }
    List<Diagnostic> warnings =
        planned.diagnostics().stream().filter(each -> !each.isError()).toList();
    return new QueryResult(null, Outcomes.joined(warnings, List.of(error)), planned.stats());
  }
}
