package org.rql4j.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Segment;

/** Writes an expression. It keeps its own stack, so depth costs none of the thread's. */
final class ExprEncoder implements Expr.Visitor<ExprEncoder.Step> {
  interface Step {
    void write() throws IOException;
  }

  private final JsonGenerator json;

  /** What is left to write of the node that was just opened, in order. */
  private final Deque<Step> rest = new ArrayDeque<>();

  private ExprEncoder(JsonGenerator json) {
    this.json = json;
  }

  static void expr(JsonGenerator json, Expr expr) throws IOException {
    var encoder = new ExprEncoder(json);
    var pending = new ArrayDeque<Step>();
    pending.push(() -> encoder.open(expr));
    while (!pending.isEmpty()) {
      pending.pop().write();
      while (!encoder.rest.isEmpty()) {
        pending.push(encoder.rest.removeLast());
      }
    }
  }

  private void open(Expr expr) throws IOException {
    json.writeStartObject();
    expr.accept(this).write();
    rest.add(json::writeEndObject);
  }

  @Override
  public Step literal(Expr.Literal literal) {
    return () -> json.writePOJOField("lit", literal.value());
  }

  @Override
  public Step list(Expr.ListOf list) {
    return () -> array("list", list.elements());
  }

  @Override
  public Step object(Expr.ObjectOf object) {
    return () -> {
      json.writeArrayFieldStart("object");
      object.fields().forEach(this::entry);
      rest.add(json::writeEndArray);
    };
  }

  @Override
  public Step path(Expr.Path path) {
    return () -> {
      JsonOutput.array(json, "path", path.segments(), ExprEncoder::segment);
      property("on", path.on());
    };
  }

  @Override
  public Step operation(Expr.Operation operation) {
    return () -> {
      json.writeStringField("op", operation.operator().symbol());
      array("args", operation.args());
    };
  }

  @Override
  public Step call(Expr.Call call) {
    return () -> {
      json.writeStringField("call", call.name());
      property("on", call.on());
      array("args", call.args());
    };
  }

  @Override
  public Step subquery(Expr.Subquery subquery) {
    return () -> PlanEncoder.pipeline(json, subquery.plan());
  }

  private void property(String name, @Nullable Expr expr) {
    if (expr != null) {
      rest.add(() -> json.writeFieldName(name));
      rest.add(() -> open(expr));
    }
  }

  private void array(String name, List<Expr> exprs) {
    rest.add(() -> json.writeArrayFieldStart(name));
    exprs.forEach(expr -> rest.add(() -> open(expr)));
    rest.add(json::writeEndArray);
  }

  private void entry(Field field) {
    rest.add(json::writeStartObject);
    rest.add(() -> json.writeStringField("key", field.name()));
    property("value", field.expr());
    rest.add(json::writeEndObject);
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
      json.writePOJOField("key", key.key().value());
    } else if (segment instanceof Segment.Meta meta) {
      json.writeStringField("meta", meta.name());
    }
    json.writeEndObject();
  }
}
