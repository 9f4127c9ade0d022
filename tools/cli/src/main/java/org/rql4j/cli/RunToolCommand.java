package org.rql4j.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.Map;
import java.util.concurrent.Callable;
import org.rql4j.Engine;
import org.rql4j.tools.AgentTools;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "run-tool",
    description = "Calls one agent tool, and prints what an agent would read.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class RunToolCommand implements Callable<Integer> {
  @Parameters(paramLabel = "TOOL", description = "rql-query, rql-mutate or rql-schema.")
  private String tool;

  @Option(
      names = "--input",
      paramLabel = "JSON",
      description = "The arguments, such as {\"query\": \"objects | count\"}; - is standard input.")
  private String input = "{}";

  @Mixin private final ToolOptions options = new ToolOptions();
  @Spec private CommandSpec command;

  @Override
  public Integer call() {
    Map<String, Object> arguments = arguments();
    try (ToolClient tools = options.open(local -> open(local, arguments))) {
      return ResultPrinter.print(tools.call(tool, arguments), command);
    }
  }

  private Engine open(EngineOptions local, Map<String, Object> arguments) {
    boolean changes = tool.equals(AgentTools.MUTATE) && !LocalTools.isDryRun(arguments);
    return changes ? local.open(true) : local.openForDryRun();
  }

  private Map<String, Object> arguments() {
    String json = input.equals("-") ? new Input(input, command).text() : input;
    String problem = "--input must be one JSON object, such as {\"query\": \"objects | count\"}";
    try {
      Map<String, Object> arguments =
          JsonMapper.builder()
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
              .build()
              .readValue(json, new TypeReference<>() {});
      if (arguments == null) {
        throw new CommandFailure(problem);
      }
      return arguments;
    } catch (JsonProcessingException e) {
      throw new CommandFailure(problem);
    }
  }
}
