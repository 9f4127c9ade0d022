package org.rql4j.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import org.rql4j.internal.plan.Plan;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.plan.QueryPlan;

/** The JSON form of the request envelope. The caller of {@link QueryOptions} is not part of it. */
public final class RequestJson {
  private static final String[] BUDGET_KEYS =
      Arrays.stream(Budget.values()).map(Budget::key).toArray(String[]::new);

  private RequestJson() {}

  /** The request as compact JSON, without budgets and options that are not set. */
  public static String encode(QueryRequest request) {
    return JsonOutput.text(request, RequestJson::write);
  }

  /**
   * Reads a request. Query text is carried as it is, not parsed.
   *
   * @throws org.rql4j.result.RqlException with {@code invalid-plan} for a malformed envelope, or as
   *     {@link PlanJson#decode} does
   */
  public static QueryRequest decode(String json) {
    JsonValue request = JsonInput.read(json, "request");
    if (request.has("rql")) {
      PlanDecoder.checkVersion(request.get("rql"));
    }
    request.allow("rql", "plan", "text", "budgets", "options");
    if (request.has("plan") == request.has("text")) {
      throw request.invalid("needs exactly one of 'plan' and 'text'");
    }
    QueryOptions options = QueryOptions.defaults();
    if (request.has("budgets")) {
      options = options.withBudgets(budgets(request.get("budgets").allow(BUDGET_KEYS)));
    }
    if (request.has("options")) {
      JsonValue flags = request.get("options").allow("allowMutation", "dryRun");
      options =
          options.withMutation(flag(flags, "allowMutation")).withDryRun(flag(flags, "dryRun"));
    }
    return request.has("text")
        ? QueryRequest.of(request.get("text").string(), options)
        : QueryRequest.of(PlanDecoder.plan(request.get("plan")), options);
  }

  private static Budgets budgets(JsonValue json) {
    Budgets budgets = Budgets.defaults();
    for (Budget budget : Budget.values()) {
      JsonValue limit = json.find(budget.key());
      if (limit != null) {
        if (limit.integer() < budget.least()) {
          throw limit.invalid("must be at least " + budget.least() + ", but is " + limit.integer());
        }
        budgets = budgets.with(budget, limit.integer());
      }
    }
    return budgets;
  }

  private static boolean flag(JsonValue flags, String name) {
    return flags.has(name) && flags.get(name).bool();
  }

  private static void write(JsonGenerator json, QueryRequest request) throws IOException {
    json.writeStartObject();
    json.writeStringField("rql", QueryPlan.VERSION);
    QueryPlan plan = request.plan();
    if (plan == null) {
      json.writeStringField("text", request.text());
    } else {
      json.writeFieldName("plan");
      PlanEncoder.plan(json, (Plan) plan);
    }
    QueryOptions options = request.options();
    Map<Budget, Long> limits = options.budgets().asMap();
    if (!limits.isEmpty()) {
      json.writeObjectFieldStart("budgets");
      for (Map.Entry<Budget, Long> limit : limits.entrySet()) {
        json.writeNumberField(limit.getKey().key(), limit.getValue());
      }
      json.writeEndObject();
    }
    if (options.allowMutation() || options.dryRun()) {
      json.writeObjectFieldStart("options");
      JsonOutput.flagIfSet(json, "allowMutation", options.allowMutation());
      JsonOutput.flagIfSet(json, "dryRun", options.dryRun());
      json.writeEndObject();
    }
    json.writeEndObject();
  }
}
