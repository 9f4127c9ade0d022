package org.rql4j.tools;

import java.util.List;
import org.rql4j.Engine;
import org.rql4j.tools.ToolParameter.JsonType;

/** Defines {@code rql-schema}. */
final class SchemaTool {
  private static final ToolParameter TYPE =
      new ToolParameter("type", JsonType.STRING, "one type, in full", false);

  /** Some clients keep only the start of a server's instructions. */
  private static final ToolParameter GUIDE =
      new ToolParameter("guide", JsonType.BOOLEAN, "the whole language guide instead", false);

  private SchemaTool() {}

  static AgentTool over(Engine engine) {
    return new AgentTool(
        AgentTools.SCHEMA,
        "List the sources, types, members and callable methods that RQL queries can use.",
        List.of(TYPE, GUIDE),
        true,
        (arguments, caller) -> {
          if (arguments.get(GUIDE.name()) instanceof Boolean asked && asked) {
            return new ToolResult(engine.guide(), false);
          }
          String text =
              arguments.get(TYPE.name()) instanceof String type && !type.isBlank()
                  ? engine.schema(type)
                  : engine.schema();
          return new ToolResult(text, text.startsWith("error unknown-type"));
        });
  }
}
