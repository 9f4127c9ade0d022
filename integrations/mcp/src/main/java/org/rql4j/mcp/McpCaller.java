package org.rql4j.mcp;

import io.modelcontextprotocol.common.McpTransportContext;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who called a tool; the host's hooks get it as the caller.
 *
 * @param peer {@code stdio}, or the address that an HTTP request came from
 * @param client the client's name on stdio, its {@code User-Agent} on HTTP; empty if it gave none.
 *     The client chooses it, so it proves nothing.
 */
public record McpCaller(String peer, String client) {
  private static final String KEY = McpCaller.class.getName();

  McpTransportContext asContext() {
    return McpTransportContext.create(Map.of(KEY, this));
  }

  static @Nullable Object in(McpTransportContext context) {
    return context.get(KEY);
  }

  @Override
  public String toString() {
    return client.isEmpty() ? peer : client + " (" + peer + ")";
  }
}
