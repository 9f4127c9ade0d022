package org.rql4j;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.change.ChangePolicy;
import org.rql4j.change.History;
import org.rql4j.change.Review;
import org.rql4j.internal.exec.Manifests;
import org.rql4j.internal.exec.Modules;
import org.rql4j.internal.exec.Registrations;
import org.rql4j.internal.exec.RequestRunner;
import org.rql4j.internal.exec.Statement;
import org.rql4j.internal.exec.ValueText;
import org.rql4j.internal.guide.GuideText;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.schema.SchemaText;
import org.rql4j.module.HintStyle;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleReport;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Manifest;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

/**
 * Runs RQL queries against the live objects of this program. Immutable and thread-safe.
 *
 * <pre>{@code
 * Engine engine = Engine.builder().source("orders", shop::orders).build();
 * QueryResult result = engine.execute("orders | where total > 100 | select id total");
 * System.out.println(AgentFormat.render(result, OutputFormat.TABLE));
 * }</pre>
 *
 * <p>Whatever is wrong with a query comes back as a diagnostic in its result; {@code execute} does
 * not throw. A result holds no live object. Here and in the rest of the API, nothing is null unless
 * it is marked {@link Nullable}.
 */
public final class Engine {
  private final Modules modules;
  private final Host host;
  private final RequestRunner requests;
  private final QueryTexts texts;

  private Engine(Modules modules, RequestRunner requests, QueryTexts texts) {
    this.modules = modules;
    this.texts = texts;
    this.host = requests.host();
    this.requests = requests;
  }

  /** A builder for an engine that is read-only and has the default policy and budgets. */
  public static Builder builder() {
    return new Builder();
  }

  /** Runs a read request: one statement, or several separated by semicolons. */
  public QueryResult execute(String query) {
    return execute(query, QueryOptions.defaults());
  }

  /** Runs a request: one statement, or several separated by semicolons. */
  public QueryResult execute(String query, QueryOptions options) {
    return requests.run(texts.statementsOf(query), options, Map.of());
  }

  /** Runs a plan as a read request. */
  public QueryResult execute(QueryPlan plan) {
    return execute(plan, QueryOptions.defaults());
  }

  /** Runs a plan. */
  public QueryResult execute(QueryPlan plan, QueryOptions options) {
    return requests.run(List.of(Statement.of((Plan) plan)), options, Map.of());
  }

  /** Runs a request as the protocol sends it. */
  public QueryResult execute(QueryRequest request) {
    QueryPlan plan = request.plan();
    return plan == null
        ? execute(request.text(), request.options())
        : execute(plan, request.options());
  }

  /**
   * Parses a query in which {@code @name} stands for a value.
   *
   * @throws RqlException if it does not parse
   */
  public PreparedQuery prepare(String query) {
    List<Statement> parsed = QueryTexts.parse(query, true);
    for (Statement statement : parsed) {
      if (statement.failure() != null) {
        throw new RqlException(statement.failure());
      }
    }
    return new PreparedQuery(requests, parsed);
  }

  /**
   * Makes a dry run of a mutation request, and keeps what it found for {@link #apply}. The engine
   * remembers the last 32 reviews, but keeps none of their objects alive.
   */
  public Review review(String query, QueryOptions options) {
    return requests.review(texts.statementsOf(query), options);
  }

  /** As {@link #apply(String, Object)}, with no caller. */
  public QueryResult apply(String token) {
    return apply(token, null);
  }

  /**
   * Runs a reviewed request, with the budgets of its review. It fails with {@code stale-ref}, and
   * changes nothing, if the token is unknown or used up, or if the request no longer reaches the
   * same targets with the same old and new values.
   *
   * @param caller who is asking, for the host's hooks
   */
  public QueryResult apply(String token, @Nullable Object caller) {
    return requests.apply(token, caller);
  }

  /** The recent changes, with undo and redo. */
  public History history() {
    return requests.history();
  }

  /**
   * Converts one RQL value by the rules of {@code set}, as for a parameter of the host's own tool.
   *
   * @param value a literal such as {@code 3}, {@code "(1, 2)"} with its quotes or <code>{x: 1}
   *     </code>, or a source such as {@code ref("Order#7")}
   * @throws RqlException if the text is not a value, or cannot be converted to that type
   */
  @SuppressWarnings("unchecked") // What is converted is of the type that was asked for.
  public <T> @Nullable T coerce(String value, Class<T> type) {
    return (T) coerce(value, (Type) type);
  }

  /** As {@link #coerce(String, Class)}, to a generic type. */
  public @Nullable Object coerce(String value, Type type) {
    List<Statement> parsed = texts.statementsOf(ValueText.asQuery(value));
    return requests.inspect(run -> ValueText.coerce(run, parsed, type));
  }

  /**
   * The sources, functions and types, one on each line. It reads every source.
   *
   * @throws RqlException if the {@linkplain Builder#runOn executor} does not get to it in time, or
   *     an adapter fails
   */
  public String schema() {
    return requests.inspect(run -> new SchemaText(run).overview());
  }

  /** One type in full, or a line that starts with {@code error unknown-type}. */
  public String schema(String type) {
    return requests.inspect(run -> new SchemaText(run).ofType(type));
  }

  /**
   * What this engine can do, for clients that adapt to it. It reads every source, and fails as
   * {@link #schema()} does.
   */
  public Manifest manifest() {
    return requests.inspect(Manifests::of);
  }

  /** The adapters that apply to a class, one on each line, in the order in which they are asked. */
  public String explain(Class<?> type) {
    return host.models().rules().adapters().explain(type);
  }

  /** What each module registered, or why it was left out. */
  public List<ModuleReport> modules() {
    return modules.reports();
  }

  /** The sections that modules added to the {@link #guide()}, as Markdown by topic. */
  public Map<String, String> guides() {
    return modules.guides();
  }

  /**
   * What an agent needs to know, as Markdown: this engine's sources and their main types, the
   * language, examples that run here, and the guides of all modules. It reads every source, but
   * runs no computed getter.
   */
  public String guide() {
    return requests.inspect(
        run -> {
          var schema = new SchemaText(run);
          return GuideText.of(
              Manifests.of(run, schema), schema.shapes(), host.functions().values(), guides());
        });
  }

  /** The names of the sources, in the order in which they were added. */
  public List<String> sourceNames() {
    return List.copyOf(host.sources().keySet());
  }

  /** Whether the host allows {@code set} and {@code call}. */
  public boolean mutationsEnabled() {
    return host.mutations();
  }

  /** What hints assume about the caller. */
  public HintStyle hints() {
    return host.hints();
  }

  /** The same engine, with its references and history, for callers who need other hints. */
  public Engine withHints(HintStyle hints) {
    return new Engine(modules, requests.with(host.withHints(hints)), texts);
  }

  /**
   * A new view of this engine for one caller, with its own references, history and reviews. The
   * host's code sees the caller as {@link Caller#current()}, and hooks get it in place of any
   * label.
   *
   * <p>A view is cheap, as it shares the engine's settings, type models and compiled code. Keep it
   * for as long as its caller stays. The engine does not hold on to it, so it needs no closing.
   */
  public Engine forCaller(Object caller) {
    return new Engine(modules, requests.forCaller(requireNonNull(caller, "caller")), texts);
  }

  /** The caller of this view; null if this engine is not a {@linkplain #forCaller view}. */
  public @Nullable Object caller() {
    return requests.caller();
  }

  /** The same engine or view, with its references, but refusing all changes, undo and redo. */
  public Engine readOnly() {
    return new Engine(modules, requests.with(host.readOnly()), texts);
  }

  /** Not a method reference, which would slow the start of an engine that only reads. */
  private record LazyHistory(Engine engine) implements Supplier<History> {
    @Override
    public History get() {
      return engine.requests.inUse().history();
    }
  }

  /** Configures an {@link Engine}. Not thread-safe. */
  public static final class Builder {
    private final Registrations own = new Registrations();
    private final List<RqlModule> modules = new ArrayList<>();
    private boolean discoverModules = true;
    private AccessPolicy access = AccessPolicy.defaults();
    private Budgets budgets = Budgets.defaults();
    private Budgets caps = Budgets.defaults();
    private HintStyle hints = HintStyle.defaults();
    private Clock clock = Clock.systemUTC();
    private boolean mutations;
    private ChangePolicy changes = ChangePolicy.defaults();
    private @Nullable Executor executor;

    private Builder() {}

    /** Adds a source. The supplier is asked on every run of a query that names it. */
    public Builder source(String name, Supplier<? extends @Nullable Object> value) {
      return source(Source.of(name, value));
    }

    /** Adds a source that may have a declared type and a description. */
    public Builder source(Source source) {
      own.addSource(source);
      return this;
    }

    /** Adds an adapter. It is asked before a module's that is equally specific. */
    public Builder adapter(TypeAdapter<?> adapter) {
      own.addAdapter(adapter);
      return this;
    }

    /** Adds a function. */
    public Builder function(HostFunction function) {
      own.addFunction(function);
      return this;
    }

    /** Adds a module. One that fails is logged and shown in {@link Engine#modules()}. */
    public Builder module(RqlModule module) {
      modules.add(requireNonNull(module, "module"));
      return this;
    }

    /** Whether {@link ServiceLoader} is asked for modules, as it is by default. */
    public Builder discoverModules(boolean discover) {
      discoverModules = discover;
      return this;
    }

    /** Sets which classes are open and which values are masked. */
    public Builder access(AccessPolicy policy) {
      access = requireNonNull(policy, "policy");
      return this;
    }

    /** Sets the limits for requests that set none. */
    public Builder budgets(Budgets defaults) {
      budgets = requireNonNull(defaults, "defaults");
      return this;
    }

    /** Sets limits that no request can raise; a higher one is lowered to these. */
    public Builder budgetCaps(Budgets ceilings) {
      caps = requireNonNull(ceilings, "ceilings");
      return this;
    }

    /** Sets the clock that {@code now()} reads, once for each request. Its zone plays no part. */
    public Builder clock(Clock source) {
      clock = requireNonNull(source, "source");
      return this;
    }

    /** Sets what hints assume about the caller. */
    public Builder hints(HintStyle style) {
      hints = requireNonNull(style, "style");
      return this;
    }

    /** Allows {@code set} and {@code call} in requests that ask for it. Off by default. */
    public Builder mutations(boolean enabled) {
      mutations = enabled;
      return this;
    }

    /** Sets the limits and hooks of {@code set} and {@code call}. It does not allow them. */
    public Builder changes(ChangePolicy policy) {
      changes = requireNonNull(policy, "policy");
      return this;
    }

    /**
     * Names the executor that runs everything which touches the host's objects, while the caller
     * waits: queries, schemas, the manifest, {@link Engine#coerce}, undo and redo. It may be a
     * render thread, or wrap the work in a lock or a transaction.
     *
     * <p>Work that has not begun within {@code timeoutMs} never runs: it gives {@code timeout}, as
     * an {@link RqlException} where there is no result. If the executor's own thread is to use the
     * engine too, the executor has to run that thread's work at once. The executor can refuse work
     * with a diagnostic of its own by throwing an {@link RqlException}.
     */
    public Builder runOn(Executor executor) {
      this.executor = requireNonNull(executor, "executor");
      return this;
    }

    /**
     * Configures the modules and makes the engine.
     *
     * @throws IllegalArgumentException for a mistake in what was added to this builder
     */
    public Engine build() {
      var configured = new Modules(own, modules, discoverModules, access);
      Host host = configured.host(budgets, caps, mutations, changes, hints, clock);
      var engine = new Engine(configured, new RequestRunner(host, executor), new QueryTexts());
      configured.connect(new LazyHistory(engine));
      return engine;
    }
  }
}
