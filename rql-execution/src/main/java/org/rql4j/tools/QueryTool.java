package org.rql4j.tools;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.rql4j.Engine;
import org.rql4j.options.QueryOptions;
import org.rql4j.tools.ToolParameter.JsonType;

/** Defines {@code rql-query}. */
final class QueryTool {
  static final ToolParameter QUERY = new ToolParameter("query", JsonType.STRING, "", true);

  private static final int MAX_NAMED_SOURCES = 12;

  // Some clients drop a server's instructions, so this alone has to be enough for a first query.
  private static final String DESCRIPTION =
      """
      Read the live objects of the running Java program: `source | stage | stage`. \
      Sources: %s. rql-schema lists their members; getName() is `name`.
      Stages: where cond; select a b.c n=(x * 2); select *; sort x [desc]; first n; skip n; get list; \
      recurse children; distinct x; group-by x; join c = source on c.id == x; count; \
      sum/avg/min/max/median x.
      Shape: `source | where $ is Type and size > 2 and name contains "a" and tags.any($ == "b") \
      | sort size desc | first 5 | select $ref name`. Quote text and enum names. \
      A pipeline in parentheses is a value. Time: `at > now() - minutes(10)`. \
      Separate several queries with `;`.""";

  private QueryTool() {}

  static AgentTool over(Engine engine, List<String> sources) {
    return new AgentTool(
        AgentTools.QUERY,
        DESCRIPTION.formatted(named(sources)),
        List.of(QUERY),
        true,
        (arguments, caller) ->
            ToolResult.of(
                engine.execute(textOf(arguments), QueryOptions.defaults().withCaller(caller))));
  }

  static String textOf(Map<String, ?> arguments) {
    return (String) requireNonNull(arguments.get(QUERY.name()));
  }

  private static String named(List<String> sources) {
    if (sources.size() > MAX_NAMED_SOURCES) {
      return String.join(", ", sources.subList(0, MAX_NAMED_SOURCES)) + " and more";
    }
    return sources.isEmpty() ? "none" : String.join(", ", sources);
  }
}
