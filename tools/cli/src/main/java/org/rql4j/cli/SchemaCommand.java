package org.rql4j.cli;

import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "schema",
    description = "Lists the sources, functions and types, or shows one type in full.")
final class SchemaCommand implements Callable<Integer> {
  @Parameters(paramLabel = "TYPE", arity = "0..1", description = "The type to show.")
  private @Nullable String type;

  @Mixin private final ToolOptions options = new ToolOptions();

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() {
    try (ToolClient host = options.host()) {
      return ResultPrinter.print(
          host == null
              ? local()
              : host.call(AgentTools.SCHEMA, type == null ? Map.of() : Map.of("type", type)),
          command);
    }
  }

  private ToolResult local() {
    Engine engine = options.local().openForDryRun();
    String schema = type == null ? engine.schema() : engine.schema(type);
    return new ToolResult(schema, schema.startsWith("error "));
  }
}
