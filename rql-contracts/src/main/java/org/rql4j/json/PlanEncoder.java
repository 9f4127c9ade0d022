package org.rql4j.json;

import static org.rql4j.json.JsonOutput.array;
import static org.rql4j.json.JsonOutput.arrayIfAny;
import static org.rql4j.json.JsonOutput.flagIfSet;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Field;
import org.rql4j.plan.PlanLimits;
import org.rql4j.plan.QueryPlan;
import org.rql4j.plan.Stage;

/** Writes a plan in its canonical JSON form. */
final class PlanEncoder {
  private PlanEncoder() {}

  static void plan(JsonGenerator json, QueryPlan plan) throws IOException {
    PlanLimits.check(plan);
    json.writeStartObject();
    json.writeStringField("rql", QueryPlan.VERSION);
    property(json, "source", plan.source());
    array(json, "stages", plan.stages(), PlanEncoder::stage);
    json.writeEndObject();
  }

  private static void stage(JsonGenerator json, Stage stage) throws IOException {
    json.writeStartObject();
    json.writeStringField("op", stage.op());
    if (stage instanceof Stage.Where where) {
      property(json, "pred", where.predicate());
    } else if (stage instanceof Stage.Select select) {
      array(json, "fields", select.fields(), PlanEncoder::column);
    } else if (stage instanceof Stage.Sort sort) {
      array(json, "keys", sort.keys(), PlanEncoder::sortKey);
    } else if (stage instanceof Stage.First first) {
      json.writeNumberField("n", first.n());
    } else if (stage instanceof Stage.Skip skip) {
      json.writeNumberField("n", skip.n());
    } else if (stage instanceof Stage.Get get) {
      property(json, "expr", get.expr());
    } else if (stage instanceof Stage.Aggregate aggregate) {
      property(json, "expr", aggregate.expr());
    } else if (stage instanceof Stage.Distinct distinct) {
      property(json, "expr", distinct.key());
    } else if (stage instanceof Stage.GroupBy groupBy) {
      groupBy(json, groupBy);
    } else if (stage instanceof Stage.Recurse recurse) {
      recurse(json, recurse);
    } else if (stage instanceof Stage.Assign assign) {
      array(json, "assign", assign.assignments(), PlanEncoder::assignment);
    } else if (stage instanceof Stage.Invoke invoke) {
      json.writeStringField("method", invoke.method());
      property(json, "on", invoke.receiver());
      array(json, "args", invoke.args(), ExprEncoder::expr);
    } else if (stage instanceof Stage.Extension extension) {
      extension(json, extension);
    }
    json.writeEndObject();
  }

  private static void column(JsonGenerator json, Field field) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", field.name());
    property(json, "expr", field.expr());
    json.writeEndObject();
  }

  private static void sortKey(JsonGenerator json, Stage.SortKey key) throws IOException {
    json.writeStartObject();
    property(json, "expr", key.expr());
    flagIfSet(json, "desc", key.descending());
    json.writeEndObject();
  }

  private static void groupBy(JsonGenerator json, Stage.GroupBy groupBy) throws IOException {
    if (groupBy.named()) {
      array(json, "fields", groupBy.keys(), PlanEncoder::column);
    } else {
      property(json, "expr", groupBy.keys().get(0).expr());
    }
  }

  private static void recurse(JsonGenerator json, Stage.Recurse recurse) throws IOException {
    arrayIfAny(json, "via", recurse.via(), ExprEncoder::expr);
    if (recurse.maxDepth() != null) {
      json.writeNumberField("maxDepth", recurse.maxDepth());
    }
    if (!recurse.includeSelf()) {
      json.writeBooleanField("includeSelf", false);
    }
  }

  private static void assignment(JsonGenerator json, Stage.Assignment assignment)
      throws IOException {
    json.writeStartObject();
    property(json, "target", assignment.target());
    property(json, "value", assignment.value());
    json.writeEndObject();
  }

  private static void extension(JsonGenerator json, Stage.Extension extension) throws IOException {
    arrayIfAny(json, "args", extension.args(), ExprEncoder::expr);
    if (!extension.named().isEmpty()) {
      json.writeObjectFieldStart("named");
      for (Field option : extension.named()) {
        property(json, option.name(), option.expr());
      }
      json.writeEndObject();
    }
  }

  private static void property(JsonGenerator json, String name, @Nullable Expr expr)
      throws IOException {
    if (expr != null) {
      json.writeFieldName(name);
      ExprEncoder.expr(json, expr);
    }
  }
}
