package org.rql4j.cli;

import java.util.Map;
import org.rql4j.format.OutputFormat;
import org.rql4j.options.Budget;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;

/** The agent tools of an engine, in this process or in a running host. */
interface ToolClient extends AutoCloseable {
  /** Whether there is a tool of this name. */
  boolean offers(String tool);

  ToolResult call(String tool, Map<String, Object> arguments);

  /** Runs the request of {@code rql query} or {@code rql mutate}, by default through the tools. */
  default ToolResult run(QueryRequest request, OutputFormat format) {
    QueryOptions how = request.options();
    if (format != OutputFormat.TABLE) {
      throw new CommandFailure("--format json does not go with --url: a host answers in tables");
    }
    if (how.budgets().get(Budget.MAX_MUTATION_TARGETS, -1) >= 0) {
      throw new CommandFailure("--max-targets does not go with --url: the host sets its limits");
    }
    String text = request.text();
    return how.allowMutation()
        ? call(AgentTools.MUTATE, Map.of("query", text, "dry_run", how.dryRun()))
        : call(AgentTools.QUERY, Map.of("query", text));
  }

  /** See {@link org.rql4j.Engine#guide}. */
  String guide();

  @Override
  void close();
}
