package org.rql4j.json;

import static org.rql4j.json.JsonOutput.array;
import static org.rql4j.json.JsonOutput.arrayIfAny;
import static org.rql4j.json.JsonOutput.flagIfSet;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Field;
import org.rql4j.internal.plan.Plan;
import org.rql4j.internal.plan.Stage;

/** Writes a plan in its canonical JSON form. */
final class PlanEncoder implements Stage.Parts {
  private final JsonGenerator json;

  private PlanEncoder(JsonGenerator json) {
    this.json = json;
  }

  static void plan(JsonGenerator json, Plan plan) throws IOException {
    String version = plan.version();
    json.writeStartObject();
    json.writeStringField("rql", version);
    pipeline(json, plan);
    json.writeEndObject();
  }

  /** The properties that a plan and a subquery share. */
  static void pipeline(JsonGenerator json, Plan plan) throws IOException {
    property(json, "source", plan.source());
    array(json, "stages", plan.stages(), PlanEncoder::stage);
  }

  private static void stage(JsonGenerator json, Stage stage) throws IOException {
    json.writeStartObject();
    json.writeStringField("op", stage.op());
    stage.writeTo(new PlanEncoder(json));
    json.writeEndObject();
  }

  @Override
  public void name(String property, String name) {
    write(() -> json.writeStringField(property, name));
  }

  @Override
  public void number(String property, long number) {
    write(() -> json.writeNumberField(property, number));
  }

  @Override
  public void flag(String property, boolean value, String text) {
    write(() -> json.writeBooleanField(property, value));
  }

  @Override
  public void expression(String property, Expr expr) {
    operand(property, expr);
  }

  @Override
  public void operand(String property, Expr expr) {
    write(() -> property(json, property, expr));
  }

  @Override
  public void operands(String property, List<Expr> exprs) {
    write(() -> arrayIfAny(json, property, exprs, ExprEncoder::expr));
  }

  @Override
  public void fields(List<Field> fields, boolean aliased) {
    write(() -> arrayIfAny(json, "fields", fields, PlanEncoder::column));
  }

  @Override
  public void options(List<Field> options) {
    if (!options.isEmpty()) {
      write(() -> json.writeObjectFieldStart("named"));
      options.forEach(option -> operand(option.name(), option.expr()));
      write(json::writeEndObject);
    }
  }

  @Override
  public void sortKeys(List<Stage.SortKey> keys) {
    write(() -> array(json, "keys", keys, PlanEncoder::sortKey));
  }

  @Override
  public void assignments(List<Stage.Assignment> assignments) {
    write(() -> array(json, "assign", assignments, PlanEncoder::assignment));
  }

  @Override
  public void call(@Nullable Expr receiver, String method, List<Expr> args) {
    name("method", method);
    if (receiver != null) {
      operand("on", receiver);
    }
    write(() -> array(json, "args", args, ExprEncoder::expr));
  }

  private static void write(ExprEncoder.Step step) {
    try {
      step.write();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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

  private static void assignment(JsonGenerator json, Stage.Assignment assignment)
      throws IOException {
    json.writeStartObject();
    property(json, "target", assignment.target());
    property(json, "value", assignment.value());
    json.writeEndObject();
  }

  private static void property(JsonGenerator json, String name, Expr expr) throws IOException {
    json.writeFieldName(name);
    ExprEncoder.expr(json, expr);
  }
}
