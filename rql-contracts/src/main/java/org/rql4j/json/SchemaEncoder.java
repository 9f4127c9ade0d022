package org.rql4j.json;

import static org.rql4j.json.JsonOutput.array;
import static org.rql4j.json.JsonOutput.arrayIfAny;
import static org.rql4j.json.JsonOutput.flagIfSet;
import static org.rql4j.json.JsonOutput.stringIfAny;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.rql4j.plan.QueryPlan;
import org.rql4j.result.Manifest;
import org.rql4j.result.TypeDescriptor;

/** Writes type descriptors and the capability manifest. */
final class SchemaEncoder {
  private SchemaEncoder() {}

  static void manifest(JsonGenerator json, Manifest manifest) throws IOException {
    json.writeStartObject();
    json.writeStringField("rql", QueryPlan.VERSION);
    json.writeStringField("runtime", manifest.runtime());
    array(json, "sources", manifest.sources(), SchemaEncoder::source);
    CellEncoder.property(json, "stages", manifest.stages());
    CellEncoder.property(json, "functions", manifest.functions());
    CellEncoder.property(json, "methods", manifest.methods());
    json.writeObjectFieldStart("mutations");
    json.writeBooleanField("enabled", manifest.mutations().enabled());
    json.writeNumberField("maxTargets", manifest.mutations().maxTargets());
    CellEncoder.property(json, "callable", manifest.mutations().callable());
    json.writeEndObject();
    CellEncoder.property(json, "limits", manifest.limits());
    arrayIfAny(json, "types", manifest.types(), SchemaEncoder::type);
    json.writeEndObject();
  }

  static void type(JsonGenerator json, TypeDescriptor type) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", type.name());
    stringIfAny(json, "base", type.base());
    json.writeStringField("kind", type.kind());
    stringIfAny(json, "description", type.description());
    if (type.literal() != null) {
      CellEncoder.property(json, "literal", type.literal());
    }
    if (type.kind().equals("enum")) {
      CellEncoder.property(json, "values", type.values());
    }
    array(json, "members", type.members(), SchemaEncoder::member);
    arrayIfAny(json, "methods", type.methods(), JsonGenerator::writeString);
    json.writeEndObject();
  }

  private static void member(JsonGenerator json, TypeDescriptor.MemberDescriptor member)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("name", member.name());
    json.writeStringField("type", member.type());
    flagIfSet(json, "writable", member.writable());
    flagIfSet(json, "explicitOnly", member.explicitOnly());
    stringIfAny(json, "description", member.description());
    json.writeEndObject();
  }

  private static void source(JsonGenerator json, Manifest.SourceDescriptor source)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("name", source.name());
    json.writeStringField("type", source.type());
    stringIfAny(json, "description", source.description());
    json.writeEndObject();
  }
}
