package org.rql4j.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.rql4j.Engine;
import org.rql4j.format.AgentFormat;
import org.rql4j.format.OutputFormat;
import org.rql4j.json.PlanJson;
import org.rql4j.json.RequestJson;
import org.rql4j.json.ResultJson;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.parser.QueryParser;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.QueryResult;
import org.rql4j.result.RqlException;

/** Runs a query and its follow-up, once as text and once as plan JSON, each on a new engine. */
final class ExecutionCase {
  private ExecutionCase() {}

  static void verify(Vector vector, Supplier<Engine> engines) {
    vector.allow("rql", "budgets", "options", "expect", "mentions", "then", "thenExpect");
    var steps = new ArrayList<Step>();
    steps.add(
        new Step(
            vector.text("rql"),
            options(vector),
            vector.get("expect"),
            vector.fields().path("mentions")));
    if (vector.fields().has("then") || vector.fields().has("thenExpect")) {
      steps.add(
          new Step(
              vector.text("then"),
              QueryOptions.defaults(),
              vector.get("thenExpect"),
              JsonNodeFactory.instance.arrayNode()));
    }
    var mismatches = new ArrayList<Mismatch>();
    for (boolean asPlan : List.of(false, true)) {
      Engine engine = engines.get();
      for (Step step : steps) {
        QueryRequest request =
            asPlan
                ? planRequest(step.text, step.options)
                : QueryRequest.of(step.text, step.options);
        step.judge(engine.execute(request), asPlan ? "as a plan: " : "", mismatches);
      }
      if (!mismatches.isEmpty()) {
        throw Mismatch.all(mismatches);
      }
    }
  }

  /** The case's budgets and options are those of a request, so its decoder judges them. */
  static QueryOptions options(Vector vector) {
    ObjectNode request = vector.fields().deepCopy();
    request.retain("budgets", "options").put("text", "");
    return RequestJson.decode(request.toString()).options();
  }

  /** The text's plan, sent through JSON. Text that has no single plan is sent as it is. */
  static QueryRequest planRequest(String text, QueryOptions options) {
    QueryPlan plan;
    try {
      plan = QueryParser.parse(text).plan();
    } catch (RqlException notOneStatement) {
      return QueryRequest.of(text, options);
    }
    return QueryRequest.of(PlanJson.decode(PlanJson.encode(plan)), options);
  }

  /** A string in {@code expected} is table text; an object is a reduced result. */
  private record Step(String text, QueryOptions options, JsonNode expected, JsonNode mentions) {
    void judge(QueryResult result, String form, List<Mismatch> mismatches) {
      if (expected.isTextual()) {
        String table = AgentFormat.render(result, OutputFormat.TABLE);
        if (!table.equals(expected.textValue())) {
          mismatches.add(new Mismatch(form + text, expected.textValue(), table));
        }
        return;
      }
      JsonNode json = Json.parse(ResultJson.encode(result, false), "the result");
      var wording = new ArrayList<>(json.findValuesAsText("message"));
      wording.addAll(json.findValuesAsText("hint"));
      String said = String.join("\n", wording);
      reduce((ObjectNode) json);
      if (!Json.matches(expected, json)) {
        mismatches.add(new Mismatch(form + text, expected, (json + "\n" + said).strip()));
        return;
      }
      for (JsonNode mention : mentions) {
        if (!said.contains(mention.asText())) {
          mismatches.add(new Mismatch(form + text, "a mention of " + mention, said));
        }
      }
    }
  }

  /** Removes what runtimes may word or measure differently. */
  private static void reduce(ObjectNode result) {
    result.remove("rql");
    for (JsonNode diagnostic : result.path("diagnostics")) {
      ((ObjectNode) diagnostic).retain("severity", "code");
    }
    for (JsonNode statement : result.path("statements")) {
      if (statement.has("result")) {
        reduce((ObjectNode) statement.get("result"));
      } else {
        ((ObjectNode) statement).put("skipped", true);
      }
    }
  }
}
