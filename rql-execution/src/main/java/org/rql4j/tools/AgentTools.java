package org.rql4j.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.internal.exec.Workers;
import org.rql4j.module.HintStyle;
import org.rql4j.module.HostFunction;
import org.rql4j.result.Code;

/**
 * The tools over one engine: {@code rql-query}, {@code rql-schema} and, if the host allows changes,
 * {@code rql-mutate}. The MCP server and the other integrations all offer this list. Immutable and
 * thread-safe.
 *
 * <pre>{@code
 * AgentTools tools = AgentTools.of(engine);
 * ToolResult answer = tools.call("rql-query", Map.of("query", "orders | count"), null);
 * }</pre>
 */
public final class AgentTools {
  /** The name of the tool that reads. */
  public static final String QUERY = "rql-query";

  /** The name of the tool that runs {@code set} and {@code call}, and undoes them. */
  public static final String MUTATE = "rql-mutate";

  /** The name of the tool that lists sources and types. */
  public static final String SCHEMA = "rql-schema";

  private final Engine engine;
  private final List<AgentTool> tools;
  private final Supplier<String> guide;

  /** What the host has added, so that it can be added to the tools of a view too. */
  private final List<UnaryOperator<AgentTools>> additions;

  private AgentTools(
      Engine engine,
      List<AgentTool> tools,
      Supplier<String> guide,
      List<UnaryOperator<AgentTools>> additions) {
    this.guide = guide;
    this.engine = engine;
    this.tools = tools.stream().map(tool -> tool.callingAs(engine.caller())).toList();
    this.additions = additions;
  }

  /** The tools over this engine, or this {@linkplain Engine#forCaller view}. It reads no source. */
  public static AgentTools of(Engine engine) {
    boolean changes = engine.mutationsEnabled();
    // The tools have no argument that raises the target limit, whatever else the host offers.
    HintStyle hints =
        engine
            .hints()
            .withSchemaTool(SCHEMA)
            .withMutationTool(MUTATE)
            .withBudgetsAdjustable(false)
            .withLimitArgument(null)
            .withEmptyResultsExplained(true);
    Engine forTools = engine.withHints(hints);
    var tools = new ArrayList<AgentTool>();
    tools.add(QueryTool.over(forTools, forTools.sourceNames()));
    if (changes) {
      tools.add(MutateTool.over(forTools));
    }
    tools.add(SchemaTool.over(forTools));
    return new AgentTools(forTools, tools, forTools::guide, List.of());
  }

  /**
   * Tools that stand for those of an engine in another process.
   *
   * @param sources what the description of {@code rql-query} names
   * @param mutations whether {@code rql-mutate} is among them
   * @param forward answers each call whose arguments fit, given the tool's name
   */
  public static AgentTools forwarding(
      List<String> sources,
      boolean mutations,
      Supplier<String> guide,
      BiFunction<String, Map<String, ?>, ToolResult> forward) {
    return of(Engine.builder().discoverModules(false).mutations(mutations).build())
        .adding(
            base -> {
              var tools = new ArrayList<>(base.tools);
              tools.set(0, QueryTool.over(base.engine, sources));
              return new AgentTools(base.engine, tools, guide, base.additions);
            })
        .around((tool, arguments, proceed) -> forward.apply(tool.name(), arguments));
  }

  /**
   * The same tools, the host's own and its interceptors included, over a new {@linkplain
   * Engine#forCaller view} for this caller. Keep them for as long as the caller stays.
   */
  public AgentTools forCaller(Object caller) {
    return over(engine.forCaller(caller));
  }

  /** The same tools, without those that can change something. */
  public AgentTools readOnly() {
    return over(engine.readOnly());
  }

  private AgentTools over(Engine view) {
    AgentTools rebuilt = of(view);
    for (UnaryOperator<AgentTools> addition : additions) {
      rebuilt = rebuilt.adding(addition);
    }
    return rebuilt;
  }

  private AgentTools adding(UnaryOperator<AgentTools> addition) {
    var all = new ArrayList<>(additions);
    all.add(addition);
    AgentTools added = addition.apply(this);
    return new AgentTools(engine, added.tools, added.guide, all);
  }

  /**
   * A copy with one more tool of the host's own, which changes nothing. It has the function's name,
   * description and parameters. Arguments are converted by the rules of {@code set}, so an agent
   * can pass {@code ref("Order#7")} or {@code (1, 2)}, and the result is encoded like a query's.
   * Its body does not run on the engine's executor.
   *
   * @throws IllegalArgumentException if the name is taken, or is not valid for a tool
   */
  public AgentTools withReading(HostFunction tool) {
    return adding(base -> base.with(tool, true));
  }

  /**
   * As {@link #withReading}, for a tool that may change something. It is left out unless the engine
   * allows changes. The engine's change hooks and history do not see what it does.
   */
  public AgentTools withChanging(HostFunction tool) {
    return adding(base -> base.with(tool, false));
  }

  /**
   * A copy in which the interceptor runs around each tool that has been added so far, for example
   * to log it or to take a lock.
   */
  public AgentTools around(Interceptor interceptor) {
    return adding(base -> base.wrapped(tool -> tool.around(interceptor)));
  }

  /**
   * A copy in which the tools that have been added so far answer {@code timeout} on time even if
   * the host's code blocks. Use it wherever callers are remote. Each call runs on a daemon thread
   * of its own, which ends with it; a call that has been given up begins no further statement or
   * change.
   */
  public AgentTools onWorkerThreads() {
    return onWorkerThreads(UnaryOperator.identity());
  }

  /**
   * As {@link #onWorkerThreads()}, for hosts that keep state in thread locals.
   *
   * @param decorator is called on the caller's thread with the work of a call, and returns what the
   *     worker thread runs in its place
   */
  public AgentTools onWorkerThreads(UnaryOperator<Runnable> decorator) {
    var workers = new Workers(decorator);
    return adding(base -> base.wrapped(tool -> tool.on(workers)));
  }

  private AgentTools wrapped(UnaryOperator<AgentTool> wrapper) {
    return new AgentTools(engine, tools.stream().map(wrapper).toList(), guide, additions);
  }

  private AgentTools with(HostFunction function, boolean readOnly) {
    AgentTool added = new HostTool(engine, function).define(readOnly);
    if (find(added.name()) != null || added.name().equals(MUTATE)) {
      throw new IllegalArgumentException("the tool name " + added.name() + " is taken");
    }
    var all = new ArrayList<>(tools);
    if (readOnly || engine.mutationsEnabled()) {
      all.add(added);
    }
    return new AgentTools(engine, all, guide, additions);
  }

  /** The tools, in the order in which to offer them. */
  public List<AgentTool> list() {
    return tools;
  }

  /** As {@link AgentTool#call(Map, Object)}; an unknown name gives an error result. */
  public ToolResult call(
      String tool, Map<String, ? extends @Nullable Object> arguments, @Nullable Object caller) {
    AgentTool found = find(tool);
    return found == null ? unknown(tool) : found.call(arguments, caller);
  }

  /** As {@link AgentTool#call(String, Object)}; an unknown name gives an error result. */
  public ToolResult call(String tool, String json, @Nullable Object caller) {
    AgentTool found = find(tool);
    return found == null ? unknown(tool) : found.call(json, caller);
  }

  /** The engine's {@linkplain Engine#guide() guide}, for a system prompt. */
  public String guide() {
    return guide.get();
  }

  /** The guide as the text of an agent skill file, {@code SKILL.md}. */
  public String skill() {
    return skillOf(guide());
  }

  /** The text of a skill file for any engine's guide, such as one that an MCP server sent. */
  public static String skillOf(String guide) {
    return skillOf("rql", guide);
  }

  /**
   * As {@link #skillOf(String)}, for a skill in a folder of this name.
   *
   * @throws IllegalArgumentException if no skill may have the name
   */
  public static String skillOf(String name, String guide) {
    if (name.length() > 64 || !name.matches("[a-z0-9]+(-[a-z0-9]+)*")) {
      throw new IllegalArgumentException(
          "a skill's name is up to 64 lower-case letters, digits and inner hyphens, but this is: "
              + name);
    }
    // YAML would read some names as a number, a date or a truth value.
    boolean plain = name.matches("[a-z].*") && !name.matches("y|n|yes|no|on|off|true|false|null");
    return """
        ---
        name: %s
        description: Work with the live objects of the running Java program through the RQL tools. \
        Use it when a task needs the program's current state.
        ---

        """
            .formatted(plain ? name : '"' + name + '"')
        + guide
        + "\n";
  }

  private @Nullable AgentTool find(String name) {
    for (AgentTool tool : tools) {
      if (tool.name().equals(name)) {
        return tool;
      }
    }
    return null;
  }

  private ToolResult unknown(String name) {
    String known = "tools: " + String.join(", ", tools.stream().map(AgentTool::name).toList());
    return name.equals(MUTATE)
        ? ToolResult.failure(Code.PERMISSION_DENIED, "this host does not allow changes", known)
        : ToolResult.failure(Code.INVALID_VALUE, "there is no tool '" + name + "'", known);
  }

  /** Stands between an agent and a tool. */
  @FunctionalInterface
  public interface Interceptor {
    /**
     * The answer to a call whose arguments fit; {@code proceed} runs the tool. {@link
     * org.rql4j.Caller#current()} gives the caller of the view.
     */
    ToolResult call(AgentTool tool, Map<String, ?> arguments, Supplier<ToolResult> proceed);
  }
}
