package org.rql4j.internal.exec;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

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
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Inputs;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.SharedMemory;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.result.Code;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

/** Runs the requests of an engine or a view, on the host's executor if it has one. Thread-safe. */
public final class RequestRunner {
  private final Host host;
  private final StatementRunner statements;
  private final @Nullable Dispatcher dispatcher;
  private final ChangeLock lock;
  private final @Nullable Object caller;

  /** Made on first use, so that an engine which only reads loads none of it. */
  private final AtomicReference<@Nullable HistoryStore> historyStore;

  public RequestRunner(Host host, @Nullable Executor executor) {
    this.host = host;
    this.statements = new StatementRunner(host);
    this.dispatcher = executor == null ? null : new Dispatcher(executor);
    this.lock = new ChangeLock();
    this.caller = null;
    this.historyStore = new AtomicReference<>();
  }

  private RequestRunner(
      RequestRunner base,
      Host host,
      @Nullable Object caller,
      AtomicReference<@Nullable HistoryStore> historyStore) {
    this.host = host;
    this.statements = base.statements.with(host);
    this.dispatcher = base.dispatcher;
    this.lock = base.lock;
    this.caller = caller;
    this.historyStore = historyStore;
  }

  public Host host() {
    return host;
  }

  public @Nullable Object caller() {
    return caller;
  }

  /** The same caller's requests, under other settings. */
  public RequestRunner with(Host settings) {
    return new RequestRunner(this, settings, caller, historyStore);
  }

  /** The requests of one caller, who starts with no references, steps or reviews. */
  public RequestRunner forCaller(Object caller) {
    return new RequestRunner(this, host.withOwnReferences(), caller, new AtomicReference<>());
  }

  /** The view of this engine that the thread is working for, or else the engine itself. */
  @SuppressWarnings("ReferenceEquality") // The views of one engine share its lock.
  public RequestRunner inUse() {
    RequestRunner view = Context.current().view();
    return view != null && view.lock == lock ? view : this;
  }

  public QueryResult run(
      List<Statement> all,
      QueryOptions options,
      Map<String, ? extends @Nullable Object> parameters) {
    Diagnostic refusal = RequestChecks.checkTargetLimit(host, options);
    if (refusal != null) {
      return QueryResult.failure(refusal);
    }
    var inputs = new Inputs(parameters, host.clock());
    if (options.allowMutation()) {
      return dispatch(all, options, () -> mutation(all, options).run(inputs));
    }
    return isDirect() && bytesOf(all) <= SharedMemory.UNCOUNTED
        ? read(all, options, inputs)
        : dispatch(all, options, () -> read(all, options, inputs));
  }

  /** Makes a dry run, and keeps what it found under a token. */
  public Review review(List<Statement> all, QueryOptions given) {
    QueryOptions options = given.withMutation(true).withDryRun(true);
    Diagnostic refusal = RequestChecks.checkTargetLimit(host, options);
    if (refusal != null) {
      return new Review(QueryResult.failure(refusal), null);
    }
    var reviewed = new PendingReview(all, options.budgets(), new Inputs(Map.of(), host.clock()));
    QueryResult result = dispatch(all, options, () -> mutation(all, options).review(reviewed));
    return new Review(result, result.ok() ? historyStore().keep(reviewed, options.caller()) : null);
  }

  /** Runs the request that a token stands for. */
  public QueryResult apply(String token, @Nullable Object label) {
    if (!host.mutations()) {
      return QueryResult.failure(RequestChecks.noChanges());
    }
    PendingReview reviewed = historyStore().take(token);
    if (reviewed == null) {
      return QueryResult.failure(
          Diagnostic.error(
                  Code.STALE_REF, "no dry run has this token: it is used up, too old or mistyped")
              .withHint("make the dry run again, and apply its token"));
    }
    var options =
        QueryOptions.defaults()
            .withBudgets(reviewed.budgets())
            .withMutation(true)
            .withCaller(label);
    List<Statement> all = reviewed.statements();
    return dispatch(all, options, () -> mutation(all, options).apply(reviewed));
  }

  public History history() {
    return new EngineHistory(this, statements, lock, historyStore());
  }

  /** Looks at the host's objects outside any statement. A failure is an {@link RqlException}. */
  public <T extends @Nullable Object> T inspect(Function<Run, T> inspection) {
    return serve(QueryOptions.defaults(), () -> statements.inspect(inspection));
  }

  QueryResult dispatch(List<Statement> all, QueryOptions options, Supplier<QueryResult> work) {
    try (var plans = new SharedMemory.Account(MILLISECONDS.toNanos(timeoutMs(options)))) {
      plans.growTo(bytesOf(all));
      return serve(options, work);
    } catch (RqlException notRun) {
      return QueryResult.failure(notRun.diagnostic());
    }
  }

  private static long bytesOf(List<Statement> all) {
    long bytes = 0;
    for (int i = 0; i < all.size(); i++) {
      bytes += all.get(i).bytes();
    }
    return bytes;
  }

  /** The options with the caller that hooks are told of. No label stands in for a view's. */
  QueryOptions named(QueryOptions options) {
    return caller == null ? options : options.withCaller(caller);
  }

  /** Whether a request can run at once, with nothing to set up. */
  private boolean isDirect() {
    Context context = Context.current();
    return dispatcher == null
        && caller == null
        && context.caller() == null
        && context.toolCall() == null;
  }

  private <T extends @Nullable Object> T serve(QueryOptions options, Supplier<T> work) {
    Context outer = Context.current();
    boolean fromHostCode = Waiter.expectsHostCode();
    try {
      return new Context(caller, this, outer.toolCall())
          .call(dispatcher == null ? work : () -> dispatcher.run(timeoutMs(options), work));
    } finally {
      if (fromHostCode) {
        Waiter.expectHostCode();
      }
    }
  }

  private long timeoutMs(QueryOptions options) {
    return host.limit(Budget.TIMEOUT_MS, options.budgets());
  }

  private MutationRequest mutation(List<Statement> all, QueryOptions options) {
    return new MutationRequest(statements, lock, historyStore(), all, named(options));
  }

  private HistoryStore historyStore() {
    if (historyStore.get() == null) {
      historyStore.compareAndSet(
          null, new HistoryStore(host.changes().historySize(), caller == null));
    }
    return requireNonNull(historyStore.get());
  }

  private QueryResult read(List<Statement> all, QueryOptions options, Inputs inputs) {
    if (all.size() == 1) {
      return readOne(all.get(0), options, inputs);
    }
    var outcomes = new ArrayList<Payload.Statement>();
    for (Statement statement : all) {
      QueryResult result = readOne(statement, options, inputs);
      outcomes.add(new Payload.Statement(requireNonNull(statement.text()), result, null));
    }
    return new QueryResult(new Payload.Statements(List.copyOf(outcomes)), List.of(), null);
  }

  private QueryResult readOne(Statement statement, QueryOptions options, Inputs inputs) {
    Plan plan = statement.plan();
    return plan != null && plan.mutates()
        ? QueryResult.failure(RequestChecks.denied(host, statement))
        : statements.run(statement, options, inputs, null);
  }
}
