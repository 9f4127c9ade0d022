package org.rql4j.mcp;

/**
 * Who called a tool on stdio or with the shared token; the host's hooks get it as the caller.
 *
 * @param peer {@code stdio}, or the address that an HTTP request came from
 * @param client the client's name on stdio, its {@code User-Agent} on HTTP; empty if it gave none.
 *     The client chooses it, so it proves nothing.
 */
public record McpCaller(String peer, String client) {
  @Override
  public String toString() {
    return client.isEmpty() ? peer : client + " (" + peer + ")";
  }
}
