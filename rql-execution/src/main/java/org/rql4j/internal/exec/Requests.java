package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.History;
import org.rql4j.change.Review;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Run;
import org.rql4j.module.HintStyle;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

/** Runs an engine's requests, each where the host wants it run. Thread-safe. */
public final class Requests {
  private final Host host;
  private final Statements statements;
  private final @Nullable Dispatcher dispatcher;

  /** Made on first use, so that an engine which only reads loads none of it. */
  private final AtomicReference<@Nullable Ledger> ledger;

  public Requests(Host host, @Nullable Executor executor) {
    this(host, executor == null ? null : new Dispatcher(executor), new AtomicReference<>());
  }

  private Requests(
      Host host, @Nullable Dispatcher dispatcher, AtomicReference<@Nullable Ledger> ledger) {
    this.host = host;
    this.statements = new Statements(host);
    this.dispatcher = dispatcher;
    this.ledger = ledger;
  }

  public Host host() {
    return host;
  }

  /** The same engine's requests, for callers who need other hints. */
  public Requests withHints(HintStyle hints) {
    return new Requests(host.withHints(hints), dispatcher, ledger);
  }

  public QueryResult run(
      List<Statement> all,
      QueryOptions options,
      Map<String, ? extends @Nullable Object> parameters) {
    Diagnostic refusal = Gates.checkTargetLimit(host, options);
    if (refusal != null) {
      return QueryResult.failure(refusal);
    } else if (options.allowMutation()) {
      return dispatch(options, () -> mutation(all, options).run(parameters));
    }
    return dispatcher == null
        ? read(all, options, parameters)
        : dispatch(options, () -> read(all, options, parameters));
  }

  /** Makes a dry run, and keeps what it found under a token. */
  public Review review(List<Statement> all, QueryOptions given) {
    QueryOptions options = given.withMutation(true).withDryRun(true);
    Diagnostic refusal = Gates.checkTargetLimit(host, options);
    if (refusal != null) {
      return new Review(QueryResult.failure(refusal), null);
    }
    var reviewed = new Reviewed(all, options.budgets());
    QueryResult result = dispatch(options, () -> mutation(all, options).review(reviewed));
    return new Review(result, result.ok() ? ledger().keep(reviewed) : null);
  }

  /** Runs the request that a token stands for. */
  public QueryResult apply(String token, @Nullable Object caller) {
    Reviewed reviewed = ledger().take(token);
    if (reviewed == null) {
      return QueryResult.failure(
          Diagnostic.error(
                  Code.STALE_REF, "no dry run has this token: it is used up, too old or mistyped")
              .withHint("make the dry run again, and apply its token"));
    }
    var options = new QueryOptions(reviewed.budgets(), true, false, caller);
    return dispatch(options, () -> mutation(reviewed.statements(), options).apply(reviewed));
  }

  public History history() {
    return new EngineHistory(this, statements, ledger());
  }

  /** Looks at the host's objects outside any statement. A failure is an {@link RqlException}. */
  public <T extends @Nullable Object> T inspect(Function<Run, T> inspection) {
    Supplier<T> work = () -> statements.inspect(inspection);
    return dispatcher == null
        ? work.get()
        : dispatcher.run(timeoutMs(QueryOptions.defaults()), work);
  }

  QueryResult dispatch(QueryOptions options, Supplier<QueryResult> work) {
    try {
      return dispatcher == null ? work.get() : dispatcher.run(timeoutMs(options), work);
    } catch (RqlException notRun) {
      return QueryResult.failure(notRun.diagnostic());
    }
  }

  private long timeoutMs(QueryOptions options) {
    return host.limit(Budget.TIMEOUT_MS, options.budgets());
  }

  private MutationRequest mutation(List<Statement> all, QueryOptions options) {
    return new MutationRequest(statements, ledger(), all, options);
  }

  private Ledger ledger() {
    if (ledger.get() == null) {
      ledger.compareAndSet(null, new Ledger(host.changes().historySize()));
    }
    return requireNonNull(ledger.get());
  }

  private QueryResult read(
      List<Statement> all,
      QueryOptions options,
      Map<String, ? extends @Nullable Object> parameters) {
    if (all.size() == 1) {
      return readOne(all.get(0), options, parameters);
    }
    var outcomes = new ArrayList<Payload.Statement>();
    for (Statement statement : all) {
      QueryResult result = readOne(statement, options, parameters);
      outcomes.add(new Payload.Statement(requireNonNull(statement.text()), result, null));
    }
    return new QueryResult(new Payload.Statements(List.copyOf(outcomes)), List.of(), null);
  }

  private QueryResult readOne(
      Statement statement,
      QueryOptions options,
      Map<String, ? extends @Nullable Object> parameters) {
    QueryPlan plan = statement.plan();
    return plan != null && plan.mutates()
        ? QueryResult.failure(Gates.denied(host, statement))
        : statements.run(statement, options, parameters, null);
  }
}
