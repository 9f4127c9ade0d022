package org.rql4j.cli;

import java.util.Map;
import org.rql4j.tools.ToolResult;

/** The agent tools of an engine, in this process or in a running host. */
interface ToolClient extends AutoCloseable {
  /** Whether there is a tool of this name. */
  boolean offers(String tool);

  ToolResult call(String tool, Map<String, Object> arguments);

  /** See {@link org.rql4j.Engine#guide}. */
  String guide();

  @Override
  void close();
}
