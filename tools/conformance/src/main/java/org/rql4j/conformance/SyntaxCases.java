package org.rql4j.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Supplier;
import org.rql4j.json.PlanJson;
import org.rql4j.parser.QueryParser;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.RqlException;

/** The cases that need no engine: only the parser and the plan codec take part. */
final class SyntaxCases {
  private static final String ACCEPTED = "accepted";

  private SyntaxCases() {}

  static void parses(Vector vector) {
    vector.allow("rql", "plan");
    String text = vector.text("rql");
    JsonNode plan = vector.get("plan");
    expectPlan(text, plan, () -> QueryParser.parse(text).plan());
    expectPlan("the plan, decoded and encoded", plan, () -> PlanJson.decode(plan.toString()));
  }

  static void refusesText(Vector vector) {
    vector.allow("rql", "code");
    String text = vector.text("rql");
    expectCode(text, vector.text("code"), () -> QueryParser.parse(text));
  }

  static void judgesPlan(Vector vector) {
    vector.allow("plan", "code");
    String plan = vector.get("plan").toString();
    String code = vector.fields().hasNonNull("code") ? vector.text("code") : ACCEPTED;
    expectCode(plan, code, () -> PlanJson.decode(plan));
  }

  private static void expectPlan(String subject, JsonNode expected, Supplier<QueryPlan> plan) {
    JsonNode actual;
    try {
      actual = Json.parse(PlanJson.encode(plan.get()), "the plan");
    } catch (RqlException refusal) {
      throw new Mismatch(subject, expected, refusal);
    }
    if (!Json.matches(expected, actual)) {
      throw new Mismatch(subject, expected, actual);
    }
  }

  private static void expectCode(String subject, String expected, Runnable attempt) {
    String actual = ACCEPTED;
    try {
      attempt.run();
    } catch (RqlException refusal) {
      actual = refusal.diagnostic().code().text();
    }
    if (!actual.equals(expected)) {
      throw new Mismatch(subject, expected, actual);
    }
  }
}
