package org.rql4j;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.exec.Contribution;
import org.rql4j.internal.exec.Manifests;
import org.rql4j.internal.exec.Modules;
import org.rql4j.internal.exec.Requests;
import org.rql4j.internal.exec.Statement;
import org.rql4j.internal.exec.Statements;
import org.rql4j.internal.guide.GuideText;
import org.rql4j.internal.run.Host;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.schema.SchemaText;
import org.rql4j.module.Guide;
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
 * not throw. A result holds no live object.
 */
public final class Engine {
  private final Modules modules;
  private final Host host;
  private final Statements statements;
  private final Requests requests;
  private final QueryTexts texts = new QueryTexts();

  private Engine(Modules modules, Host host) {
    this.modules = modules;
    this.host = host;
    this.statements = new Statements(host);
    this.requests = new Requests(statements);
  }

  /** Starts on a read-only engine with the default policy and budgets. */
  public static Builder builder() {
    return new Builder();
  }

  /** Runs a read request: one statement, or several parted by semicolons. */
  public QueryResult execute(String query) {
    return execute(query, QueryOptions.defaults());
  }

  /** Runs a request: one statement, or several parted by semicolons. */
  public QueryResult execute(String query, QueryOptions options) {
    return requests.run(texts.statementsOf(query), options, Map.of());
  }

  /** Runs a plan as a read request. */
  public QueryResult execute(QueryPlan plan) {
    return execute(plan, QueryOptions.defaults());
  }

  /** Runs a plan. */
  public QueryResult execute(QueryPlan plan, QueryOptions options) {
    return requests.run(List.of(Statement.of(plan)), options, Map.of());
  }

  /** Runs the protocol's request envelope. */
  public QueryResult execute(QueryRequest request) {
    return request instanceof QueryRequest.OfText text
        ? execute(text.text(), text.options())
        : execute(((QueryRequest.OfPlan) request).plan(), request.options());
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

  /** The sources, functions and types, one on each line. It reads every source. */
  public String schema() {
    return inspect(run -> new SchemaText(run).overview());
  }

  /** One type in full, or a line that starts with {@code error unknown-type}. */
  public String schema(String type) {
    return inspect(run -> new SchemaText(run).ofType(type));
  }

  /** What this engine can do, for clients that adapt to it. It reads every source. */
  public Manifest manifest() {
    return inspect(Manifests::of);
  }

  private <T> T inspect(Function<Run, T> inspection) {
    try (Run run = statements.newRun()) {
      return inspection.apply(run);
    }
  }

  /** The adapters that apply to a class, one on each line, in the order in which they are asked. */
  public String explain(Class<?> type) {
    var lines = new StringJoiner("\n");
    int position = 0;
    for (TypeAdapter<?> adapter : host.models().rules().adapters().chainFor(type)) {
      lines.add(
          ++position
              + ". "
              + adapter.getClass().getName()
              + " for "
              + adapter.target().getTypeName()
              + (adapter.priority() == 0 ? "" : ", priority " + adapter.priority()));
    }
    return position == 0 ? "no adapter applies to " + type.getName() : lines.toString();
  }

  /** The adapters that the host and its modules added, in that order. */
  public List<TypeAdapter<?>> adapters() {
    return host.models().rules().adapters().registered();
  }

  /** What each module registered, or why it was left out. */
  public List<ModuleReport> modules() {
    return modules.reports();
  }

  /** The guides of all modules. */
  public List<Guide> guides() {
    return modules.guides();
  }

  /**
   * What an agent needs to know, as Markdown: the language, this engine's sources with examples
   * that run on them, and the guides of all modules. It reads every source.
   */
  public String guide() {
    return GuideText.of(manifest(), host.functions().values(), guides());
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
    return new Engine(modules, host.withHints(hints));
  }

  /** Configures an {@link Engine}. Not thread-safe. */
  public static final class Builder {
    private final Contribution own = new Contribution();
    private final List<RqlModule> modules = new ArrayList<>();
    private boolean discoverModules = true;
    private AccessPolicy access = AccessPolicy.defaults();
    private Budgets budgets = Budgets.defaults();
    private Budgets caps = Budgets.defaults();
    private HintStyle hints = HintStyle.defaults();
    private boolean mutations;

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
      access = policy;
      return this;
    }

    /** Sets the limits for requests that set none. */
    public Builder budgets(Budgets defaults) {
      budgets = defaults;
      return this;
    }

    /** Sets limits that no request can raise; a higher one is lowered to these. */
    public Builder budgetCaps(Budgets ceilings) {
      caps = ceilings;
      return this;
    }

    /** Sets what hints assume about the caller. */
    public Builder hints(HintStyle style) {
      hints = style;
      return this;
    }

    /** Allows {@code set} and {@code call} in requests that ask for it. Off by default. */
    public Builder mutations(boolean enabled) {
      mutations = enabled;
      return this;
    }

    /**
     * Configures the modules and makes the engine.
     *
     * @throws IllegalArgumentException for a mistake in what was added to this builder
     */
    public Engine build() {
      var configured = new Modules(own, modules, discoverModules, access);
      return new Engine(configured, configured.host(budgets, caps, mutations, hints));
    }
  }
}
