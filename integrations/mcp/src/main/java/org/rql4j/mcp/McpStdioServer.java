package org.rql4j.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.function.Supplier;
import org.rql4j.Engine;
import org.rql4j.tools.AgentTools;

/**
 * An MCP server on standard input and output, for a program that its client starts.
 *
 * <p>It answers each request before it reads the next. The SDK's own stdio transport drops the
 * answers that are pending when the input ends, and stops at the first malformed line.
 */
public final class McpStdioServer {
  private static final String PARSE_ERROR =
      """
      {"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"not a JSON-RPC message"}}""";

  private final McpJsonMapper json = McpJsonDefaults.getMapper();
  private final Dispatcher dispatcher;
  private final OutputStream out;
  private McpCaller caller = new McpCaller("stdio", "");

  private McpStdioServer(AgentTools tools, OutputStream out) {
    this.dispatcher = new Dispatcher(tools);
    this.out = out;
  }

  /** Serves the engine's tools, as {@link #serve(Supplier)} does. */
  public static void serve(Engine engine) throws IOException {
    serve(() -> AgentTools.of(engine));
  }

  /**
   * Serves until standard input ends. Meanwhile, and while {@code startUp} runs, whatever the
   * program prints to {@link System#out} goes to standard error, where it cannot break the
   * protocol.
   */
  public static void serve(Supplier<AgentTools> startUp) throws IOException {
    PrintStream protocol = System.out;
    System.setOut(System.err);
    try {
      serve(startUp.get(), System.in, protocol);
    } finally {
      System.setOut(protocol);
    }
  }

  /** Serves on these streams until the input ends. It closes neither. */
  static void serve(AgentTools tools, InputStream in, OutputStream out) throws IOException {
    var server = new McpStdioServer(tools, out);
    var lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (!line.isBlank()) {
        server.handle(line);
      }
    }
  }

  private void handle(String line) throws IOException {
    McpSchema.JSONRPCMessage message;
    try {
      message =
          line.strip().startsWith("{") ? McpSchema.deserializeJsonRpcMessage(json, line) : null;
    } catch (IOException | IllegalArgumentException malformed) {
      message = null;
    }
    if (message == null) {
      send(PARSE_ERROR);
    } else if (message instanceof McpSchema.JSONRPCRequest request) {
      if (request.params() instanceof Map<?, ?> params
          && params.get("clientInfo") instanceof Map<?, ?> client
          && client.get("name") instanceof String name) {
        caller = new McpCaller(caller.peer(), name);
      }
      send(json.writeValueAsString(dispatcher.handleRequest(caller.asContext(), request).block()));
    }
  }

  private void send(String message) throws IOException {
    out.write((message + "\n").getBytes(UTF_8));
    out.flush();
  }
}
