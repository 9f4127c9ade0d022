package org.rql4j.json;

import static org.rql4j.json.JsonOutput.array;
import static org.rql4j.json.JsonOutput.arrayIfAny;
import static org.rql4j.json.JsonOutput.flagIfSet;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Field;
import org.rql4j.plan.PlanLimits;
import org.rql4j.plan.QueryPlan;
import org.rql4j.plan.Segment;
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
      exprs(json, "args", invoke.args());
    } else if (stage instanceof Stage.Extension extension) {
      extension(json, extension);
    }
    json.writeEndObject();
  }

  private static void column(JsonGenerator json, Field field) throws IOException {
    field(json, "name", "expr", field);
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
    arrayIfAny(json, "via", recurse.via(), PlanEncoder::expr);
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
    arrayIfAny(json, "args", extension.args(), PlanEncoder::expr);
    if (!extension.named().isEmpty()) {
      json.writeObjectFieldStart("named");
      for (Field option : extension.named()) {
        property(json, option.name(), option.expr());
      }
      json.writeEndObject();
    }
  }

  private static void expr(JsonGenerator json, Expr expr) throws IOException {
    json.writeStartObject();
    if (expr instanceof Expr.Literal literal) {
      literal(json, "lit", literal);
    } else if (expr instanceof Expr.Path path) {
      array(json, "path", path.segments(), PlanEncoder::segment);
      property(json, "on", path.on());
    } else if (expr instanceof Expr.Operation operation) {
      json.writeStringField("op", operation.operator().symbol());
      exprs(json, "args", operation.args());
    } else if (expr instanceof Expr.Call call) {
      json.writeStringField("call", call.name());
      property(json, "on", call.on());
      exprs(json, "args", call.args());
    } else if (expr instanceof Expr.ListOf list) {
      exprs(json, "list", list.elements());
    } else if (expr instanceof Expr.ObjectOf object) {
      array(json, "object", object.fields(), (out, entry) -> field(out, "key", "value", entry));
    }
    json.writeEndObject();
  }

  private static void segment(JsonGenerator json, Segment segment) throws IOException {
    if (segment instanceof Segment.Member member) {
      json.writeString(member.name());
      return;
    }
    json.writeStartObject();
    if (segment instanceof Segment.Index index) {
      json.writeNumberField("index", index.index());
    } else if (segment instanceof Segment.Key key) {
      literal(json, "key", key.key());
    } else if (segment instanceof Segment.Meta meta) {
      json.writeStringField("meta", meta.name());
    }
    json.writeEndObject();
  }

  private static void literal(JsonGenerator json, String name, Expr.Literal literal)
      throws IOException {
    json.writePOJOField(name, literal.value());
  }

  private static void field(JsonGenerator json, String nameKey, String exprKey, Field field)
      throws IOException {
    json.writeStartObject();
    json.writeStringField(nameKey, field.name());
    property(json, exprKey, field.expr());
    json.writeEndObject();
  }

  private static void exprs(JsonGenerator json, String name, List<Expr> exprs) throws IOException {
    array(json, name, exprs, PlanEncoder::expr);
  }

  private static void property(JsonGenerator json, String name, @Nullable Expr expr)
      throws IOException {
    if (expr != null) {
      json.writeFieldName(name);
      expr(json, expr);
    }
  }
}
