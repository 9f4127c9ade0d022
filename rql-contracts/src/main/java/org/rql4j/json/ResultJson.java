package org.rql4j.json;

import static org.rql4j.json.JsonOutput.array;
import static org.rql4j.json.JsonOutput.arrayIfAny;
import static org.rql4j.json.JsonOutput.flagIfSet;
import static org.rql4j.json.JsonOutput.stringIfAny;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Diagnostic;
import org.rql4j.result.Manifest;
import org.rql4j.result.Payload;
import org.rql4j.result.QueryResult;
import org.rql4j.result.Span;
import org.rql4j.result.Stats;

/** The compact JSON form of results and of the capability manifest. */
public final class ResultJson {
  private ResultJson() {}

  /** The result, with its {@code stats} if it has them. */
  public static String encode(QueryResult result) {
    return encode(result, true);
  }

  /** The result. Without {@code stats}, equal answers have equal text. */
  public static String encode(QueryResult result, boolean withStats) {
    return JsonOutput.text(result, (json, value) -> result(json, value, withStats));
  }

  /** The manifest. */
  public static String encode(Manifest manifest) {
    return JsonOutput.text(manifest, SchemaEncoder::manifest);
  }

  private static void result(JsonGenerator json, QueryResult result, boolean withStats)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("rql", QueryPlan.VERSION);
    json.writeBooleanField("ok", result.ok());
    data(json, result.payload());
    flagIfSet(json, "truncated", result.truncated());
    flagIfSet(json, "dryRun", result.dryRun());
    if (result.payload() instanceof Payload.Receipt receipt && receipt.unchanged() > 0) {
      json.writeNumberField("unchanged", receipt.unchanged());
    }
    arrayIfAny(
        json, "statements", result.statements(), (out, each) -> statement(out, each, withStats));
    arrayIfAny(json, "diagnostics", result.diagnostics(), ResultJson::diagnostic);
    Stats stats = result.stats();
    if (withStats && stats != null) {
      json.writeObjectFieldStart("stats");
      json.writeNumberField("visited", stats.visited());
      json.writeNumberField("elapsedMs", stats.elapsedMs());
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private static void data(JsonGenerator json, @Nullable Payload payload) throws IOException {
    if (payload instanceof Payload.Receipt receipt) {
      data(json, receipt.table());
    } else if (payload instanceof Payload.Rows rows) {
      json.writeStringField("kind", "rows");
      CellEncoder.property(json, "columns", rows.columns());
      CellEncoder.property(json, "rows", rows.rows());
      json.writeNumberField("total", rows.total());
    } else if (payload instanceof Payload.Items items) {
      json.writeStringField("kind", "items");
      CellEncoder.property(json, "items", items.items());
      json.writeNumberField("total", items.total());
    } else if (payload instanceof Payload.Scalar scalar) {
      json.writeStringField("kind", "scalar");
      CellEncoder.property(json, "value", scalar.value());
    } else if (payload instanceof Payload.Schema schema) {
      json.writeStringField("kind", "schema");
      array(json, "types", schema.types(), SchemaEncoder::type);
    }
  }

  private static void statement(JsonGenerator json, Payload.Statement statement, boolean withStats)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("text", statement.text());
    if (statement.result() != null) {
      json.writeFieldName("result");
      result(json, statement.result(), withStats);
    }
    stringIfAny(json, "skipped", statement.skipped());
    json.writeEndObject();
  }

  private static void diagnostic(JsonGenerator json, Diagnostic diagnostic) throws IOException {
    json.writeStartObject();
    json.writeStringField("severity", diagnostic.severity().text());
    json.writeStringField("code", diagnostic.code().text());
    json.writeStringField("message", diagnostic.message());
    stringIfAny(json, "hint", diagnostic.hint());
    Span at = diagnostic.at();
    if (at != null) {
      json.writeObjectFieldStart("at");
      json.writeNumberField("start", at.start());
      json.writeNumberField("end", at.end());
      json.writeEndObject();
    }
    json.writeEndObject();
  }
}
