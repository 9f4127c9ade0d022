package org.rql4j.tools;

import java.util.List;
import org.rql4j.Engine;
import org.rql4j.tools.ToolParameter.JsonType;

/** Defines {@code rql-schema}. */
final class SchemaTool {
  private static final ToolParameter TYPE =
      new ToolParameter("type", JsonType.STRING, "one type, in full", false);

  private SchemaTool() {}

  static AgentTool over(Engine engine) {
    return new AgentTool(
        AgentTools.SCHEMA,
        "List the sources, types, members and callable methods that RQL queries can use.",
        List.of(TYPE),
        true,
        (arguments, caller) -> {
          String text =
              arguments.get(TYPE.name()) instanceof String type && !type.isBlank()
                  ? engine.schema(type)
                  : engine.schema();
          return new ToolResult(text, text.startsWith("error unknown-type"));
        });
  }
}
