package org.rql4j.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.agent.client.AgentClient;
import org.rql4j.agent.client.AttachException;
import org.rql4j.agent.link.Limits;
import org.rql4j.agent.link.Message;
import org.rql4j.agent.link.Message.Part;
import org.rql4j.format.OutputFormat;
import org.rql4j.json.PlainJson;
import org.rql4j.json.PlanJson;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Span;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;

/** The engine of the agent in a running JVM. */
final class AttachedTools implements ToolClient {
  /** Beyond a request's own limits: for the agent's start, and a program that is busy. */
  private static final long GRACE_MS = 10_000;

  private final AgentClient agent;
  private final boolean allowMutation;
  private final List<String> methods;
  private final long maxPauseMs;
  private final Budgets budgets;

  AttachedTools(
      long pid,
      boolean allowMutation,
      List<String> methods,
      @Nullable Long maxPauseMs,
      Budgets budgets) {
    this.agent = new AgentClient(pid);
    this.allowMutation = allowMutation;
    this.methods = List.copyOf(methods);
    this.maxPauseMs = requireNonNullElse(maxPauseMs, Limits.MAX_PAUSE_MS);
    this.budgets = budgets;
  }

  /** Runs the request of {@code rql query} or {@code rql mutate}, and returns the exit status. */
  int print(QueryRequest query, OutputFormat format, CommandLine line) {
    QueryOptions how = query.options();
    Message request =
        request("run")
            .add(Part.FORMAT, format.name())
            .flag(Part.MUTATION, how.allowMutation())
            .flag(Part.DRY_RUN, how.dryRun());
    QueryPlan plan = query.plan();
    if (plan == null) {
      request.add(Part.TEXT, query.text());
    } else {
      request.add(Part.PLAN, PlanJson.encode(plan));
    }
    // A pause that was asked for must not use up the query's time.
    long timeoutMs =
        budgets.get(
            Budget.TIMEOUT_MS,
            Limits.TIMEOUT_MS + 2 * Math.max(0, maxPauseMs - Limits.MAX_PAUSE_MS));
    for (Budgets given : List.of(budgets.with(Budget.TIMEOUT_MS, timeoutMs), how.budgets())) {
      given.asMap().forEach((budget, limit) -> request.add(Part.BUDGET, budget + "=" + limit));
    }
    Message reply = send(request, timeoutMs);
    PrintWriter err = line.getErr();
    if (reply.has(Part.DATA)) {
      line.getOut().println(reply.get(Part.TEXT));
    } else {
      err.println(BudgetOptions.inTermsOfOptions(reply.get(Part.TEXT)));
    }
    for (String place : reply.all(Part.PLACE)) {
      String[] parts = place.split(" ", 3);
      var at = new Span(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
      Carets.under(parts[2].stripTrailing(), at).forEach(err::println);
    }
    reply.all(Part.NOTE).forEach(note -> err.println("note: " + note));
    return reply.has(Part.FAILED) ? Rql.FAILED : ExitCode.OK;
  }

  /** For an MCP server. It attaches now, so that what is wrong shows before any client calls. */
  AgentTools asAgentTools() {
    List<String> sources =
        send(request("sources"), Limits.TIMEOUT_MS).get(Part.TEXT).lines().toList();
    requireNoBudgets();
    return AgentTools.forwarding(
        sources,
        allowMutation,
        this::guide,
        (tool, arguments) -> {
          try {
            return forward(tool, arguments);
          } catch (CommandFailure e) {
            return new ToolResult("error: " + e.getMessage(), true);
          }
        });
  }

  /** The agent refuses a change itself, and says which option would allow it. */
  @Override
  public boolean offers(String tool) {
    return true;
  }

  @Override
  public ToolResult call(String tool, Map<String, Object> arguments) {
    requireNoBudgets();
    return forward(tool, arguments);
  }

  private ToolResult forward(String tool, Map<String, ?> arguments) {
    Message request =
        request("tool").add(Part.TOOL, tool).add(Part.TEXT, PlainJson.write(arguments));
    Message reply = send(request, Limits.TIMEOUT_MS);
    // The offer to apply a preview has to stay its last line.
    var text = new StringBuilder();
    String answer = reply.get(Part.TEXT);
    int offer = answer.lastIndexOf("\nto make exactly these changes: ");
    text.append(answer, 0, offer < 0 ? answer.length() : offer);
    reply.all(Part.NOTE).forEach(note -> text.append("\nnote: ").append(note));
    text.append(offer < 0 ? "" : answer.substring(offer));
    return new ToolResult(text.toString(), reply.has(Part.FAILED));
  }

  @Override
  public String guide() {
    return send(request("guide"), Limits.TIMEOUT_MS).get(Part.TEXT);
  }

  private void requireNoBudgets() {
    if (!budgets.asMap().isEmpty()) {
      throw new CommandFailure(
          "with --pid, only rql query and rql mutate take limits such as --max-rows");
    }
  }

  private Message request(String operation) {
    Message request =
        AgentClient.operation(operation)
            .flag(Part.ALLOW_MUTATION, allowMutation)
            .add(Part.MAX_PAUSE_MS, Long.toString(maxPauseMs));
    methods.forEach(method -> request.add(Part.ALLOW_METHOD, method));
    return request;
  }

  private Message send(Message request, long timeoutMs) {
    String text = request.get(Part.TEXT) + request.get(Part.PLAN);
    if (text.length() > Message.MAX_REQUEST / 4) {
      throw new CommandFailure(
          "the query is longer than " + Message.MAX_REQUEST / 4 + " characters");
    }
    long statements = 1 + text.chars().filter(c -> c == ';').count();
    long waitMs = Math.min(timeoutMs, Integer.MAX_VALUE) * statements + maxPauseMs + GRACE_MS;
    try {
      return agent.send(request, waitMs);
    } catch (AttachException e) {
      throw new CommandFailure(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void close() {}
}
