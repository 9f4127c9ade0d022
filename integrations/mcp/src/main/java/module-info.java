/** Serves the agent tools over the Model Context Protocol. */
@SuppressWarnings("requires-automatic")
module org.rql4j.mcp {
  requires transitive org.rql4j.execution;
  requires jdk.httpserver;
  requires org.slf4j;
  requires static io.modelcontextprotocol.sdk.mcp.core;

  exports org.rql4j.mcp;
}
