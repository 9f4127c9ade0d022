package org.rql4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.rql4j.mcp.McpHttpServer;
import org.rql4j.mcp.McpStdioServer;
import org.rql4j.tools.AgentTools;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "mcp", description = "Serves the agent tools to an MCP client, on stdio or HTTP.")
final class McpCommand implements Callable<Integer> {
  @Option(
      names = "--http",
      paramLabel = "PORT",
      description = "Listen on this loopback port instead of stdio; 0 takes a free one.")
  private @Nullable Integer port;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      defaultValue = ToolOptions.TOKEN_FROM_ENVIRONMENT,
      description = "The token for HTTP (default: the variable RQL_TOKEN, or else a random one).")
  private @Nullable String token;

  @Mixin private final AttachOptions attach = new AttachOptions();
  @Mixin private final EngineOptions options = new EngineOptions();

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  @Override
  public Integer call() throws InterruptedException {
    if (port != null) {
      serveHttp(port);
      return ExitCode.OK;
    }
    // The protocol needs standard input, so no file may be read from it.
    Rql.takeInput(command);
    try {
      McpStdioServer.serve(this::tools);
    } catch (IOException e) {
      throw new CommandFailure("cannot talk to the client", e);
    }
    return ExitCode.OK;
  }

  private AgentTools tools() {
    AttachedTools jvm = attach.open(options);
    return jvm != null
        ? jvm.asAgentTools()
        : new LocalTools(options.open(attach.allowsMutation()), options).tools();
  }

  private void serveHttp(int port) throws InterruptedException {
    try (McpHttpServer server = start(port)) {
      PrintWriter out = command.commandLine().getOut();
      out.println("url: " + server.url());
      if (token == null) {
        out.println("token: " + server.token());
      }
      server.join();
    }
  }

  private McpHttpServer start(int port) {
    McpHttpServer.Builder server = McpHttpServer.builder(tools());
    try {
      return (token == null ? server : server.token(token)).port(port).start();
    } catch (IllegalArgumentException | UncheckedIOException e) {
      throw new CommandFailure(String.valueOf(e.getMessage()));
    }
  }
}
