package org.rql4j.mcp;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;

/**
 * Writes the SDK's refusal of an HTTP request as a JSON-RPC error. Left alone, the SDK sends the
 * exception itself, stack trace and all.
 */
final class ErrorSerializer extends JsonSerializer<McpError> {
  static McpJsonMapper mapper() {
    return new JacksonMcpJsonMapper(
        new ObjectMapper()
            .registerModule(
                new SimpleModule().addSerializer(McpError.class, new ErrorSerializer())));
  }

  @Override
  public void serialize(McpError error, JsonGenerator json, SerializerProvider provider)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("jsonrpc", McpSchema.JSONRPC_VERSION);
    json.writeNullField("id");
    provider.defaultSerializeField("error", error.getJsonRpcError(), json);
    json.writeEndObject();
  }
}
