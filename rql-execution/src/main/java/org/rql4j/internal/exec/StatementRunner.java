package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Kernel;
import org.rql4j.change.ChangeBatch;
import org.rql4j.internal.codegen.HotLoops;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.mutate.ChangePlanner;
import org.rql4j.internal.mutate.Transaction;
import org.rql4j.internal.mutate.WriteLease;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.run.FirstReading;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Inputs;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.type.JavaValues;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;
import org.slf4j.LoggerFactory;

/** Runs one statement, and turns whatever goes wrong in it into a diagnostic. */
final class StatementRunner implements Run.Services {
  private final Host host;
  private final HotLoops loops;

  StatementRunner(Host host) {
    this(host, new HotLoops());
  }

  private StatementRunner(Host host, HotLoops loops) {
    this.host = host;
    this.loops = loops;
  }

  /** The statements of a view, which share the compiled loops. */
  StatementRunner with(Host view) {
    return new StatementRunner(view, loops);
  }

  Host host() {
    return host;
  }

  @Override
  public Kernel kernelFor(Run run) {
    return new RunKernel(run);
  }

  /** Runs work that belongs to no statement, and throws what ends it as an RqlException. */
  <T extends @Nullable Object> T inspect(Function<Run, T> inspection) {
    var run = new Run(host, QueryOptions.defaults(), null, this);
    try (run) {
      Waiter.expect(run.limit(Budget.TIMEOUT_MS));
      return inspection.apply(run);
    } catch (Throwable e) {
      throw new RqlException(diagnosticFor(run, e));
    }
  }

  /** Starts on the changes of a request. */
  Transaction begin(QueryOptions options, ChangeBatch.Action action, WriteLease lease) {
    return new Transaction(
        () -> new Run(host, options, null, this), lease, host.changes(), action, options.caller());
  }

  /** What plans the changes of a statement that ends in {@code set} or {@code call}. */
  ChangePlanner plannerFor(Statement statement, QueryOptions options, Inputs inputs) {
    return new ChangePlanner(
        requireNonNull(statement.plan()),
        (plan, timeoutMs, lastStage) ->
            runOnce(
                new Statement(null, plan, null, null),
                options.withBudget(Budget.TIMEOUT_MS, timeoutMs),
                inputs,
                lastStage,
                null));
  }

  /** The result. {@code changes} is needed for a plan that ends in {@code set} or {@code call}. */
  QueryResult run(
      Statement statement,
      QueryOptions options,
      Inputs inputs,
      Pipeline.@Nullable ChangeBinder changes) {
    Plan plan = statement.plan();
    if (plan == null || !host.hints().explainsEmptyResults()) {
      return runOnce(statement, options, inputs, changes, null);
    }
    var first = new FirstReading();
    QueryResult result = runOnce(statement, options, inputs, changes, first);
    first.end();
    return new EmptyAnswers(
            plan, options, (probe, how) -> runOnce(Statement.of(probe), how, inputs, null, first))
        .explain(result, statement.spans());
  }

  private QueryResult runOnce(
      Statement statement,
      QueryOptions options,
      Inputs inputs,
      Pipeline.@Nullable ChangeBinder changes,
      @Nullable FirstReading first) {
    Plan plan = statement.plan();
    if (plan == null) {
      return QueryResult.failure(requireNonNull(statement.failure()));
    }
    var run = new Run(host, options, statement.spans(), this);
    run.share(first);
    try (run) {
      Waiter.expect(run.limit(Budget.TIMEOUT_MS));
      Payload payload = new Pipeline(new Binder(run, inputs), plan, changes, loops).run();
      return new QueryResult(payload, run.warnings().all(), run.meter().stats());
    } catch (Throwable e) {
      return failed(run, diagnosticFor(run, e));
    }
  }

  private static QueryResult failed(Run run, Diagnostic error) {
    var diagnostics = new ArrayList<Diagnostic>();
    for (Diagnostic warning : run.warnings().all()) {
      if (!warning.message().equals(error.message())) {
        diagnostics.add(warning);
      }
    }
    diagnostics.add(error);
    return new QueryResult(null, diagnostics, run.meter().stats());
  }

  /** The error for whatever ended a run. */
  static Diagnostic diagnosticFor(Run run, Throwable thrown) {
    if (thrown instanceof RqlException own) {
      return own.diagnostic();
    } else if (thrown instanceof JavaValues.Failure own) {
      return run.adapters().failure(own).diagnostic();
    } else if (thrown instanceof StackOverflowError) {
      return Diagnostic.error(
              Code.BUDGET_EXCEEDED, "the query nests too deeply for this thread (the stack limit)")
          .withHint("split the expression, or chain fewer operators and calls");
    } else if (thrown instanceof OutOfMemoryError) {
      return Diagnostic.error(Code.BUDGET_EXCEEDED, "the heap is full (the memory limit)");
    }
    LoggerFactory.getLogger(StatementRunner.class).error("A query failed unexpectedly", thrown);
    return Diagnostic.error(Code.INTERNAL_ERROR, Thrown.text(run, thrown));
  }
}
